use serde::{Deserialize, Serialize};

use super::MAX_SEATS;
use super::wits::FEWEST_CARDS;
use crate::deck::Deck;
use crate::messages::{Message, message};

/// Which of Sleuth's two games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    #[default]
    Classic,
    Wits,
}

impl Variant {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Wits];

    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Wits => "wits",
        }
    }

    pub fn max_seats(self) -> usize {
        match self {
            Self::Classic => MAX_SEATS,
            Self::Wits => 2,
        }
    }

    /// Returns an error message if two players cannot play this variant with this deck.
    pub fn check(self, deck: &Deck) -> Result<(), Message> {
        self.check_table(deck, 2)
    }

    /// Like [`check`](Self::check), for any number of seats.
    pub fn check_table(self, deck: &Deck, seats: usize) -> Result<(), Message> {
        let cards = deck.card_count();
        Err(match self {
            _ if seats < 2 => message!("common-needs-two-players"),
            Self::Wits if seats > 2 => message!("common-wits-is-for-two"),
            Self::Wits if cards < FEWEST_CARDS => {
                message!("common-wits-needs-cards", fewest = FEWEST_CARDS, cards)
            }
            _ if cards < seats => {
                message!("common-needs-a-card-each", seats, cards)
            }
            _ => return Ok(()),
        })
    }
}
