use std::rc::Rc;

use crate::deck::Deck;
use crate::protocol::{Move, Transcript};
use crate::rules::sleuth::{Player, Progress, Seat, Setup, SleuthGame, Variant, classic, wits};
use crate::rules::{Playable, Refused};

/// Either game, whole. Nothing of it leaves the server but a seat's [`Transcript`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Classic(classic::Game),
    Wits(wits::Game),
}

impl Game {
    pub fn new(variant: Variant, deck: Rc<Deck>, setup: Setup) -> Self {
        match variant {
            Variant::Classic => Self::Classic(classic::Game::new(deck, setup)),
            Variant::Wits => Self::Wits(wits::Game::new(deck, setup)),
        }
    }

    /// Whose turn it is, unless the game is over.
    pub fn turn(&self) -> Option<Seat> {
        let Progress { turn, outcome, .. } = match self {
            Self::Classic(game) => game.progress(),
            Self::Wits(game) => game.progress(),
        };
        outcome.is_none().then_some(turn)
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

    /// What the seat's own computer would do or, in a person's seat, their stand-in.
    pub fn computer_move(&self, stand_in: Player) -> Option<Move> {
        fn of<G: SleuthGame>(game: &G, stand_in: Player) -> Option<G::Action> {
            game.computer_move().or_else(|| game.move_by(stand_in))
        }
        Some(match self {
            Self::Classic(game) => Move::Classic(of(game, stand_in)?.attribute),
            Self::Wits(game) => Move::Wits(of(game, stand_in)?.choice),
        })
    }

    pub fn transcript(&self, seat: Seat) -> Transcript {
        match self {
            Self::Classic(game) => Transcript::Classic(classic::Transcript::of(&game.view(seat))),
            Self::Wits(game) => Transcript::Wits(wits::Transcript::of(game, seat)),
        }
    }
}
