//! The text for each moment of a game, for the screen and for screen readers. The rules report only
//! what has happened. Debriefs and shared results have their own text, in `board`.

mod classic;
mod names;
mod wits;

use crate::rules::Ending;
use crate::rules::sleuth::{Score, Variant};
use crate::ui::words::count;
pub use classic::ClassicNarrator;
pub use names::Names;
pub use wits::WitsNarrator;

/// "won in 14 rounds, holding 16", or "5 of 7 tricks".
pub fn score_in_words(variant: Variant, score: Score) -> String {
    let (result, rounds) = (result_word(score.ending), count(score.rounds, "round"));
    match (variant, score.points) {
        (Variant::Wits, tricks) => format!("{tricks} of {}", count(score.rounds, "trick")),
        (Variant::Classic, 0) => format!("{result} in {rounds}"),
        (Variant::Classic, cards) => format!("{result} in {rounds}, holding {cards}"),
    }
}

/// A friend's score as a target, short enough for the scoreline.
pub fn to_beat(variant: Variant, score: Score) -> String {
    let rounds = count(score.rounds, "round");
    let target = match (variant, score.points) {
        (Variant::Wits, _) => score_in_words(variant, score),
        (Variant::Classic, 0) => format!("lasting {rounds}"),
        (Variant::Classic, cards) => format!("{} after {rounds}", count(cards, "card")),
    };
    format!("To beat: {target}")
}

pub fn result_word(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "won",
        Ending::Lost => "lost",
        Ending::Tied => "tied",
    }
}

/// Joins the lines, adding a full stop to each one that does not end in `.` or `!`.
fn sentences(lines: Vec<String>) -> String {
    let ended = |line: String| {
        if line.ends_with(['!', '.']) {
            line
        } else {
            line + "."
        }
    };
    lines.into_iter().map(ended).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_the_cards_held_or_else_the_rounds_lasted() {
        for (variant, points, rounds, words) in [
            (Variant::Classic, 7, 15, "To beat: 7 cards after 15 rounds"),
            (Variant::Classic, 1, 15, "To beat: 1 card after 15 rounds"),
            (Variant::Classic, 0, 9, "To beat: lasting 9 rounds"),
            (Variant::Wits, 3, 7, "To beat: 3 of 7 tricks"),
        ] {
            let ending = Ending::Lost;
            let score = Score {
                ending,
                points,
                rounds,
            };
            assert_eq!(to_beat(variant, score), words);
        }
    }
}
