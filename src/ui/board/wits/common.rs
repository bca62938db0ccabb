//! What several parts of the board need.

use crate::rules::sleuth::Seat;
use crate::rules::sleuth::wits::{Card, Lineup};
use crate::store::WitsBoard;
use crate::ui::words::card_value;

/// The seat on the left of the score. Two players who share a device keep their sides.
pub fn near_seat(board: &WitsBoard) -> Seat {
    board.you.unwrap_or(Seat::FIRST)
}

pub fn value_text(lineup: &Lineup, card: Card, attribute: usize) -> String {
    card_value(lineup.deck(), lineup.id(card), attribute)
}
