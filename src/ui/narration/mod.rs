//! The words for each moment of a game, for the eye and for the ear. What the rules say has
//! happened is put into words here, and nowhere else.

mod classic;
mod wits;

use crate::rules::sleuth::{BySeat, Occupant, Seat};
pub use classic::Narrator;
pub use wits::WitsNarrator;

/// Whether a win for this seat is good news for whoever is reading.
pub fn is_good_news(seats: BySeat<Occupant>, winner: Seat) -> bool {
    seats[winner] == Occupant::Person
}

/// Ends each line with a full stop, unless it has its ending, and runs them together.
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
