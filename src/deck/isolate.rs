/// Makes user text safe to insert into a sentence. Right-to-left text is wrapped in Unicode bidi
/// isolates, so that it cannot reorder the numbers beside it, and bidi controls that could end the
/// isolate are removed. Other text is returned unchanged.
pub(crate) fn isolated(text: &str) -> String {
    let is_control = |c: char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let right_to_left = |c| {
        matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FEFC}')
            || matches!(c, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
    };
    let text: String = text.chars().filter(|&c| !is_control(c)).collect();
    match text.chars().any(right_to_left) {
        true => format!("\u{2068}{text}\u{2069}"),
        false => text,
    }
}

#[cfg(test)]
mod tests {
    use super::isolated;

    #[test]
    fn only_what_could_turn_our_text_round_is_touched() {
        assert_eq!(isolated("Zoë 明智 🕵"), "Zoë 明智 🕵");
        assert_eq!(isolated("Ada\u{202E}"), "Ada");
        assert_eq!(isolated("\u{2069}שרה"), "\u{2068}שרה\u{2069}");
    }
}
