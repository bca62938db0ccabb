use serde::{Deserialize, Serialize};

use super::Card;
use crate::rules::sleuth::Seat;

/// What a seat does on its turn. Each kind spends one card from the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    /// Lays the card face down, and names this attribute.
    Call(Card, usize),
    Answer(Card),
    /// Discards the first card, and guesses that the second is the face-down card.
    Accuse(Card, Card),
}

/// A seat and its choice: the game's only kind of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub seat: Seat,
    pub choice: Choice,
}

/// A call and its reply, once both cards have been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trick {
    pub caller: Seat,
    pub attribute: usize,
    /// The caller's card.
    #[serde(rename = "called")]
    pub face_down: Card,
    /// The card that answered, or that was discarded to accuse.
    pub reply: Card,
    pub accused: Option<Card>,
    pub winner: Seat,
}

impl Choice {
    /// The card that this choice takes from the hand.
    pub fn card(self) -> Card {
        match self {
            Self::Call(card, _) | Self::Answer(card) | Self::Accuse(card, _) => card,
        }
    }
}

impl Trick {
    pub fn card_of(self, seat: Seat) -> Card {
        if seat == self.caller {
            self.face_down
        } else {
            self.reply
        }
    }

    /// The choice that this seat made in the trick.
    pub fn choice_of(self, seat: Seat) -> Choice {
        match self.accused {
            _ if seat == self.caller => Choice::Call(self.face_down, self.attribute),
            Some(suspect) => Choice::Accuse(self.reply, suspect),
            None => Choice::Answer(self.reply),
        }
    }

    /// Whether an accusation named the face-down card correctly.
    pub fn is_unmasking(self) -> bool {
        self.accused == Some(self.face_down)
    }
}

/// The other of the game's two seats.
pub fn other(seat: Seat) -> Seat {
    Seat(usize::from(seat == Seat::FIRST))
}
