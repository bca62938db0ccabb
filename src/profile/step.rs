use serde::{Deserialize, Serialize};

use crate::rules::sleuth::{Game, Occupant, Progress, Rules, Seat, Variant, classic};

/// Which stage of a game the UI is showing. The rules resolve a round as soon as its last move is
/// made, but the UI shows it one step at a time. The step is saved with the log, so that a reload
/// shows the same screen.
///
/// The variants are in the order in which they can follow a move or the deal. A game's revision
/// depends on that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Step {
    Dealing,
    /// The round's last move has been made, and the hidden cards are about to be revealed.
    Called,
    /// The last round's cards are face up.
    Revealed,
    /// On a shared device, every card stays face down until the next caller reveals their own.
    HandOver,
    /// A person is to move.
    Choosing,
    /// The computer is to move.
    Thinking,
    Over,
}

impl Step {
    /// The step after the deal, a round's result, or a move that does not end its round.
    pub fn opening(game: &Game) -> Self {
        let (seats, progress) = (game.setup().seats, game.progress());
        match seats[progress.turn] {
            _ if progress.outcome.is_some() => Self::Over,
            Occupant::Computer(_) => Self::Thinking,
            Occupant::Person if seats.is_shared() => Self::HandOver,
            Occupant::Person => Self::Choosing,
        }
    }

    /// Whether a computer that opens a round is first shown [`Thinking`](Self::Thinking).
    pub fn thinks_first(variant: Variant) -> bool {
        variant == Variant::Classic
    }

    /// The round on the screen, counted from 1.
    pub fn round_number(self, progress: Progress) -> u32 {
        let played = matches!(self, Self::Called | Self::Revealed | Self::Over);
        progress.rounds as u32 + u32::from(!played)
    }

    /// Whether this step is valid for the game's state.
    pub(super) fn fits(self, game: &Game) -> bool {
        let progress = game.progress();
        match self {
            Self::Dealing => progress.moves == 0,
            Self::Called | Self::Revealed => progress.moves > 0 && !progress.mid_round,
            Self::Choosing => matches!(Self::opening(game), Self::Choosing | Self::HandOver),
            Self::HandOver | Self::Thinking | Self::Over => self == Self::opening(game),
        }
    }

    /// The seat of the person who is holding the device at this step of a classic game.
    pub fn viewer(self, game: &classic::Game) -> Seat {
        match self {
            Self::HandOver | Self::Choosing => game.notebook().caller(),
            _ => last_person_to_call(game)
                .or_else(|| game.setup().seats.people().next())
                .unwrap_or(Seat::FIRST),
        }
    }
}

pub(super) fn last_person_to_call(game: &classic::Game) -> Option<Seat> {
    let seats = game.setup().seats;
    let mut callers = game.rounds().iter().map(|round| round.caller);
    callers.rfind(|&seat| seats[seat] == Occupant::Person)
}
