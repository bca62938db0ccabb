use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Progress, Rules, Score, Seat, Setup, Variant, classic, wits};
use crate::deck::{CardId, Deck};
use crate::rules::{Playable, Refused};

/// A game of either variant, including its hidden cards. The store and the server use this type, so
/// neither needs to know the variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Classic(classic::Game),
    Wits(wits::Game),
}

/// A move for the seat whose turn it is. Its JSON is part of the rooms' protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Move {
    /// The attribute to call.
    Classic(usize),
    Wits(wits::Choice),
}

/// Evaluates `$body` with `$rules` bound to whichever variant `$game` holds.
macro_rules! delegate {
    ($game:expr, $rules:ident => $body:expr) => {
        match $game {
            Game::Classic($rules) => $body,
            Game::Wits($rules) => $body,
        }
    };
}

/// The methods without a comment are documented in [`Rules`].
impl Game {
    pub fn new(variant: Variant, deck: Rc<Deck>, setup: Setup) -> Self {
        match variant {
            Variant::Classic => Self::Classic(classic::Game::new(deck, setup)),
            Variant::Wits => Self::Wits(wits::Game::new(deck, setup)),
        }
    }

    pub fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::Classic,
            Self::Wits(_) => Variant::Wits,
        }
    }

    /// Makes a move for the seat whose turn it is.
    pub fn play(&mut self, next: Move) -> Result<(), Refused> {
        let seat = self.turn().ok_or(Refused)?;
        match (self, next) {
            (Self::Classic(game), Move::Classic(at)) => game.apply((seat, at).into()),
            (Self::Wits(game), Move::Wits(choice)) => game.apply(wits::Move { seat, choice }),
            _ => Err(Refused),
        }
    }

    pub fn rewound_to(&self, rounds: usize) -> Self {
        match self {
            Self::Classic(game) => Self::Classic(game.rewound_to(rounds)),
            Self::Wits(game) => Self::Wits(game.rewound_to(rounds)),
        }
    }

    /// Whose turn it is, unless the game is over.
    pub fn turn(&self) -> Option<Seat> {
        let Progress { turn, outcome, .. } = self.progress();
        outcome.is_none().then_some(turn)
    }

    pub fn deck(&self) -> &Rc<Deck> {
        delegate!(self, game => game.deck())
    }

    pub fn setup(&self) -> Setup {
        delegate!(self, game => game.setup())
    }

    pub fn log(&self) -> Vec<Move> {
        delegate!(self, game => game.log().into_iter().map(Move::from).collect())
    }

    pub fn progress(&self) -> Progress {
        delegate!(self, game => game.progress())
    }

    pub fn computer_move(&self) -> Option<Move> {
        delegate!(self, game => game.computer_move().map(Move::from))
    }

    #[cfg(any(test, feature = "server"))]
    pub fn move_by(&self, player: super::Player) -> Option<Move> {
        delegate!(self, game => game.move_by(player).map(Move::from))
    }

    pub fn is_in(&self, seat: Seat) -> bool {
        delegate!(self, game => game.is_in(seat))
    }

    pub fn score(&self, seat: Seat) -> Option<Score> {
        delegate!(self, game => game.score(seat))
    }

    pub fn winning_cards(&self, seat: Seat) -> Vec<CardId> {
        delegate!(self, game => game.winning_cards(seat))
    }

    /// In Battle of Wits, how many tricks this seat has won, and how many the other has.
    pub fn tricks_of(&self, seat: Seat) -> Option<(usize, usize)> {
        let won = self.as_wits()?.notebook().won;
        Some((won[seat], won[wits::other(seat)]))
    }

    pub fn as_classic(&self) -> Option<&classic::Game> {
        match self {
            Self::Classic(game) => Some(game),
            _ => None,
        }
    }

    pub fn as_wits(&self) -> Option<&wits::Game> {
        match self {
            Self::Wits(game) => Some(game),
            _ => None,
        }
    }
}

impl From<classic::Call> for Move {
    fn from(call: classic::Call) -> Self {
        Self::Classic(call.attribute)
    }
}

impl From<wits::Move> for Move {
    fn from(next: wits::Move) -> Self {
        Self::Wits(next.choice)
    }
}
