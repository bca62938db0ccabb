use super::*;
use crate::rules::Dice;

#[test]
fn no_mutation_panics_and_whatever_is_accepted_is_sound() {
    let pieces = [
        "\"",
        "'",
        "{",
        "}",
        "[",
        "]",
        ",",
        ":",
        "\\",
        "\\ud800",
        "\\u",
        "\n",
        "\0",
        "-",
        "0x",
        "e999",
        ".",
        "null",
        "/*",
        "//",
        "```",
        "é",
        "\u{2028}",
        "9999999999999999999999999999999999999999",
    ];
    let mut accepted = 0;
    for seed in 0..6000 {
        let mut dice = Dice::new(seed);
        let mut file = CLEAN.as_bytes().to_vec();
        for _ in 0..=dice.below(3) {
            let from = dice.index(file.len() + 1);
            let to = file.len().min(from + dice.index(8));
            let insert = match dice.below(4) {
                0 => vec![dice.below(256) as u8],
                1 => file[from..to].repeat(dice.index(3)),
                _ => dice.pick(&pieces).as_bytes().to_vec(),
            };
            file.splice(from..to, insert);
        }
        match read(&file) {
            Ok(reading) => {
                accepted += 1;
                assert_eq!(roster(reading.to_json()), reading.roster, "seed {seed}");
                assert!(reading.into_deck().is_ok(), "seed {seed}");
            }
            Err(problems) => assert!(!problems.iter().all(Problem::is_warning), "seed {seed}"),
        }
    }
    assert!(accepted > 50, "only {accepted} mutations were harmless");
}
