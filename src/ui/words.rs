/// "1 card", "2 cards".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A chance as a whole percentage. Only an impossible event gives 0, and only a certain one 100.
pub fn percent(chance: f32) -> u32 {
    match chance {
        ..=0.0 => 0,
        0.99999.. => 100,
        _ => ((chance * 100.0).round() as u32).clamp(1, 99),
    }
}
