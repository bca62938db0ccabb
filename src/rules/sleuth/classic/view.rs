use std::rc::Rc;

use super::{Event, Notebook, Round};
use crate::deck::{CardId, Chances, Deck};
use crate::rules::Ending;
use crate::rules::sleuth::{BySeat, Length, Occupant, Score, Seat};

/// A game as one seat may see it. It has no field for another seat's card or for the seed, so code
/// that receives it cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub deck: Rc<Deck>,
    pub seats: BySeat<Occupant>,
    pub length: Length,
    pub notebook: Notebook,
    pub rounds: Vec<Round>,
    /// The events of the last call, or of the deal.
    pub events: Vec<Event>,
    /// Whose view this is.
    pub seat: Seat,
    /// That seat's top card.
    pub card: Option<CardId>,
}

impl PlayerView {
    pub fn score(&self) -> Option<Score> {
        let ending = self.notebook.outcome()?.ending_for(self.seat);
        let played = self
            .rounds
            .iter()
            .filter(|it| it.cards[self.seat].is_some());
        Some(Score {
            // With three or four seats, only the seats that came first share a tie.
            ending: if self.comes_first(self.seat) {
                ending
            } else {
                Ending::Lost
            },
            points: self.notebook.held()[self.seat],
            rounds: played.count(),
        })
    }

    /// Whether a seat played in the last round, and no other holds more cards.
    pub fn comes_first(&self, seat: Seat) -> bool {
        let held = self.notebook.held();
        held.values().iter().max() == Some(&held[seat])
            && self.rounds.last().is_none_or(|it| it.cards[seat].is_some())
    }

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
    /// The cards that might be on top of another pile. All are equally likely.
    pub fn possible_rivals(self) -> impl Iterator<Item = CardId> {
        let seats = self.notebook.held().seats();
        let known = seats.filter_map(move |seat| self.notebook.known_top(seat));
        let unseen = self.notebook.unseen().iter().copied();
        unseen.chain(known).filter(move |&card| card != self.card)
    }

    /// The round's outcomes, counted over every possible combination of the other top cards.
    pub fn chances(self, attribute: usize) -> Chances {
        let (deck, rivals) = (
            self.deck,
            self.notebook.seats_left().saturating_sub(1) as u32,
        );
        let against_one = |card| deck.chances(card, attribute, self.possible_rivals());
        let own = against_one(self.card);
        if rivals < 2 {
            return own;
        }
        // A rival wins with a card that beats this card and the cards of all other rivals.
        let better = (self.possible_rivals())
            .filter(|&card| deck.compare(card, self.card, attribute).is_gt());
        let losses = (better.map(|card| choose(against_one(card).wins, rivals - 1))).sum();
        let wins = choose(own.wins, rivals);
        let draws = choose(own.total(), rivals).saturating_sub(wins + losses);
        Chances {
            wins,
            draws,
            losses,
        }
    }
}

/// The binomial coefficient: the number of ways to pick `some` items from `all`.
fn choose(all: u32, some: u32) -> u32 {
    (0..some).fold(1, |ways, picked| {
        ways * all.saturating_sub(picked) / (picked + 1)
    })
}
