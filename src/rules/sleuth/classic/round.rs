use crate::deck::CardId;
use crate::rules::sleuth::{BySeat, Seat};

/// A round that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub caller: Seat,
    pub attribute: usize,
    /// `None` for a seat that was already out.
    pub cards: BySeat<Option<CardId>>,
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// How many cards the winner took from the draw pile.
    pub bonus: usize,
    /// The size of each pile afterwards.
    pub held: BySeat<usize>,
}

impl Round {
    /// Each card that was shown, and whose it was.
    pub fn shown(&self) -> impl Iterator<Item = (Seat, CardId)> {
        let seats = self.cards.seats();
        seats.filter_map(|seat| Some((seat, self.cards[seat]?)))
    }
}
