use serde::{Deserialize, Serialize};

use super::wits::Twist;
use super::{BySeat, Level, Occupant, Variant};
use crate::deck::{CardId, Deck};
use crate::rules::Dice;

/// Everything except the deck that determines a game before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seats: BySeat<Occupant>,
    pub length: Length,
    pub deal_size: DealSize,
    pub calling: Calling,
    pub seed: u64,
    /// Only a case has a twist, or a card that starts in the player's hand.
    pub twist: Option<Twist>,
    pub partner: Option<CardId>,
}

impl Setup {
    /// An ordinary game at a table of any size, with eight cards each.
    pub fn eight_each(
        seats: BySeat<Occupant>,
        length: Length,
        calling: Calling,
        seed: u64,
    ) -> Self {
        Self {
            seats,
            length,
            deal_size: DealSize::EightEach,
            calling,
            seed,
            twist: None,
            partner: None,
        }
    }

    pub fn against(opponent: Opponent, length: Length, seed: u64) -> Self {
        Self {
            seats: opponent.seats(),
            length,
            deal_size: DealSize::All,
            calling: Calling::Winner,
            seed,
            twist: None,
            partner: None,
        }
    }

    pub fn opponent(self) -> Opponent {
        Opponent::among(self.seats)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    Full,
    Quick,
    /// About ten minutes, for people who pass a device round.
    Family,
}

impl Length {
    pub const ALL: [Self; 3] = [Self::Full, Self::Quick, Self::Family];
    /// The default for a game between people. Nobody is out before round 8, so nobody waits long.
    pub const BETWEEN_PEOPLE: Self = Self::Quick;

    /// After this many rounds the largest pile wins, so that every game on any deck ends.
    pub const fn round_limit(self) -> u32 {
        match self {
            Self::Full => 500,
            Self::Quick => 15,
            Self::Family => 30,
        }
    }

    /// The length's name in links and records.
    pub fn key(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Quick => "quick",
            Self::Family => "family",
        }
    }
}

/// Who calls next in a classic game. Battle of Wits ignores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Calling {
    /// The round's winner or, after a draw, the same seat. It is the default for a link or a saved
    /// game that does not say.
    #[default]
    Winner,
    /// The next seat that is still in, however the round ended.
    Turns,
}

impl Calling {
    pub const ALL: [Self; 2] = [Self::Winner, Self::Turns];

    pub fn is_winner(&self) -> bool {
        *self == Self::Winner
    }

    /// The rule's name in links.
    pub fn key(self) -> &'static str {
        match self {
            Self::Winner => "winner",
            Self::Turns => "turns",
        }
    }
}

/// How much of the deck a classic game deals. Battle of Wits always uses its line-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DealSize {
    /// The default for a link or a saved game that gives no deal size.
    #[default]
    All,
    /// Eight cards for each seat, so that a larger deck does not make a game longer.
    #[serde(rename = "sixteen")]
    EightEach,
}

impl DealSize {
    pub const ALL: [Self; 2] = [Self::All, Self::EightEach];

    /// The deal size to use unless the player asks for the whole deck.
    pub fn usual(variant: Variant, deck: &Deck) -> Self {
        match variant {
            Variant::Classic if deck.card_count() > Self::EightEach.most(2) => Self::EightEach,
            _ => Self::All,
        }
    }

    pub fn is_all(&self) -> bool {
        *self == Self::All
    }

    /// The cards of one game, in the order of the deal.
    pub fn shuffle(self, deck: &Deck, seats: usize, dice: &mut Dice) -> Vec<CardId> {
        let mut order = dice.order(deck.card_count());
        order.truncate(self.most(seats));
        order
    }

    /// The deal size's name in links.
    pub fn key(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::EightEach => "16",
        }
    }

    /// The most cards to deal. Only a two-player game can use the whole deck.
    fn most(self, seats: usize) -> usize {
        match (self, seats) {
            (Self::All, 2) => usize::MAX,
            _ => 8 * seats,
        }
    }
}

/// A person's opponent in a two-player game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// A second person at the same device.
    Friend,
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL
            .into_iter()
            .map(Self::Computer)
            .chain([Self::Friend])
    }

    /// The two seats: a person, and then this opponent.
    pub fn seats(self) -> BySeat<Occupant> {
        let second = match self {
            Self::Computer(level) => Occupant::Computer(level),
            Self::Friend => Occupant::Person,
        };
        BySeat::pair(Occupant::Person, second)
    }

    /// The first computer at the table, or `Friend` if there is none.
    pub fn among(seats: BySeat<Occupant>) -> Self {
        let computer = seats.values().iter().find_map(|occupant| match *occupant {
            Occupant::Computer(level) => Some(Self::Computer(level)),
            Occupant::Person => None,
        });
        computer.unwrap_or(Self::Friend)
    }

    /// The opponent's name in links and records.
    pub fn key(self) -> &'static str {
        match self {
            Self::Computer(level) => level.key(),
            Self::Friend => "friend",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|opponent| opponent.key().eq_ignore_ascii_case(key))
    }
}
