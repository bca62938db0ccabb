use std::rc::Rc;

use super::{Event, Notebook, Round};
use crate::deck::{CardId, Chances, Deck};
use crate::rules::sleuth::{BySeat, Length, Occupant, Seat};

/// A game as one seat may see it. It has no room for another seat's card, nor for the seed, so
/// whatever is given one cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub deck: Rc<Deck>,
    pub seats: BySeat<Occupant>,
    pub length: Length,
    pub notebook: Notebook,
    pub rounds: Vec<Round>,
    /// What came of the last call, or of the deal.
    pub events: Vec<Event>,
    /// Whose view this is.
    pub seat: Seat,
    /// That seat's top card.
    pub card: Option<CardId>,
}

impl PlayerView {
    pub fn matchup(&self) -> Option<Matchup<'_>> {
        Some(Matchup {
            deck: &self.deck,
            notebook: &self.notebook,
            seat: self.seat,
            card: self.card?,
        })
    }
}

/// One seat's top card against whatever the others may hold: the part of a [`PlayerView`] that a
/// call is chosen from. It only borrows, so that a simulation copies nothing.
#[derive(Clone, Copy)]
pub struct Matchup<'a> {
    pub deck: &'a Deck,
    pub notebook: &'a Notebook,
    pub seat: Seat,
    pub card: CardId,
}

impl Matchup<'_> {
    /// The cards that might be on top of another pile; each is as likely as the next.
    pub fn possible_rivals(self) -> impl Iterator<Item = CardId> {
        let seats = self.notebook.held().seats();
        let known = seats.filter_map(move |seat| self.notebook.known_top(seat));
        let unseen = self.notebook.unseen().iter().copied();
        unseen.chain(known).filter(move |&card| card != self.card)
    }

    /// How the card would fare against any one of them.
    pub fn chances(self, attribute: usize) -> Chances {
        (self.deck).chances(self.card, attribute, self.possible_rivals())
    }
}
