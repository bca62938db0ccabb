//! Finding text as people type it: in any order, with any punctuation or none.

/// The words of a text. Apostrophes are dropped, so "world's" matches "world’s" and "worlds".
pub fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| {
        (c.is_ascii() && !c.is_ascii_alphanumeric())
            || matches!(c, '\u{A0}' | '\u{2000}'..='\u{206F}' | '\u{3000}'..='\u{3002}')
    };
    let text: String = text.chars().filter(|c| !"'‘’ʼ`".contains(*c)).collect();
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// Whether each wanted word is somewhere in the text, even as part of a longer word.
pub fn matches(text: &str, wanted: &[String]) -> bool {
    let text = words(text).join(" ");
    wanted.iter().all(|word| text.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_must_be_there_however_it_is_punctuated() {
        let text = "sherlock holmes, the world’s first—with dr watson";
        let found = |search| matches(text, &words(search));
        for search in [
            "world's",
            "worlds",
            "dr. watson",
            "holmes, sherlock",
            "“first”",
            "sher",
        ] {
            assert!(found(search), "{search}");
        }
        assert!(!found("holmes belgian"));
    }
}
