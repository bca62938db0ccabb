use std::cmp::Ordering;
use std::collections::VecDeque;

use super::{Side, Sides};
use crate::deck::{CardId, Deck};

/// Everything that both sides know. It is written from shown cards alone, so it cannot leak.
///
/// Each pile is the cards that were dealt and are yet to be shown, on top of the cards won since.
/// Those went under in a fixed order, so once the dealt cards run out, nothing is hidden at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    /// In the deck's order, which says nothing of the deal. Each side holds half.
    unseen: Vec<CardId>,
    won: Sides<VecDeque<CardId>>,
    draw_pile: Vec<CardId>,
    sitting_out: Option<CardId>,
    caller: Side,
    rounds_played: u32,
    round_limit: u32,
}

/// A round that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub caller: Side,
    pub attribute: usize,
    pub cards: Sides<CardId>,
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// How many cards the winner took from the draw pile.
    pub bonus: usize,
    /// The size of each pile afterwards.
    pub held: Sides<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Tie,
}

impl Notebook {
    pub(super) fn new(
        cards: usize,
        sitting_out: Option<CardId>,
        caller: Side,
        round_limit: u32,
    ) -> Self {
        let mut unseen: Vec<CardId> = (0..cards).collect();
        unseen.retain(|&card| Some(card) != sitting_out);
        Self {
            unseen,
            won: Sides::each(|_| VecDeque::with_capacity(cards)),
            draw_pile: Vec::new(),
            sitting_out,
            caller,
            rounds_played: 0,
            round_limit,
        }
    }

    pub fn unseen(&self) -> &[CardId] {
        &self.unseen
    }

    /// The known cards of a pile, in the order in which they will be played.
    pub fn known(&self, side: Side) -> impl Iterator<Item = CardId> {
        self.won[side].iter().copied()
    }

    /// A side's top card, once it is one that has been shown.
    pub fn known_top(&self, side: Side) -> Option<CardId> {
        let top = self.won[side].front().copied();
        top.filter(|_| self.unseen.is_empty())
    }

    pub fn held(&self, side: Side) -> usize {
        self.unseen.len() / 2 + self.won[side].len()
    }

    /// In the order it was laid.
    pub fn draw_pile(&self) -> &[CardId] {
        &self.draw_pile
    }

    /// The card that an odd deck leaves out.
    pub fn sitting_out(&self) -> Option<CardId> {
        self.sitting_out
    }

    pub fn caller(&self) -> Side {
        self.caller
    }

    pub fn rounds_played(&self) -> u32 {
        self.rounds_played
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let (near, far) = (self.held(Side::Near), self.held(Side::Far));
        let over = near == 0 || far == 0 || self.rounds_played >= self.round_limit;
        over.then(|| ahead(near.cmp(&far)).map_or(Outcome::Tie, Outcome::Won))
    }

    /// Settles a round between the two top cards.
    pub(super) fn record(&mut self, deck: &Deck, cards: Sides<CardId>, attribute: usize) -> Round {
        if self.unseen.is_empty() {
            self.won.0.iter_mut().for_each(|pile| _ = pile.pop_front());
        } else {
            self.unseen.retain(|card| !cards.0.contains(card));
        }
        self.rounds_played += 1;

        let caller = self.caller;
        let winner = ahead(deck.compare(cards[Side::Near], cards[Side::Far], attribute));
        let mut bonus = 0;
        if let Some(winner) = winner {
            self.won[winner].push_back(cards[winner]);
            self.won[winner].push_back(cards[!winner]);
            bonus = self.take_draw_pile(winner);
            self.caller = winner;
        } else {
            self.draw_pile.extend([cards[caller], cards[!caller]]);
            let last_standing = |&side: &Side| self.held(side) > 0 && self.held(!side) == 0;
            if let Some(side) = Side::BOTH.into_iter().find(last_standing) {
                self.take_draw_pile(side);
            }
        }
        Round {
            caller,
            attribute,
            cards,
            winner,
            bonus,
            held: Sides::each(|side| self.held(side)),
        }
    }

    fn take_draw_pile(&mut self, side: Side) -> usize {
        let count = self.draw_pile.len();
        if count > 0 {
            self.won[side].extend(self.draw_pile.drain(..));
        }
        count
    }
}

fn ahead(near_against_far: Ordering) -> Option<Side> {
    match near_against_far {
        Ordering::Greater => Some(Side::Near),
        Ordering::Less => Some(Side::Far),
        Ordering::Equal => None,
    }
}
