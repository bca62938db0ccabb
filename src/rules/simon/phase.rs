use serde::{Deserialize, Serialize};

use super::Pad;
use crate::rules::Ending;

/// The lit pad is part of the phase, so no pad can stay lit once the phase has passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedPhase", into = "SavedPhase")]
pub enum Phase {
    #[default]
    Idle,
    Paused,
    /// The pause before the sequence plays.
    Readying,
    Showing {
        step: u32,
        lit: bool,
    },
    Listening {
        /// How many steps have been repeated.
        done: u32,
        lit: Option<Pad>,
    },
    /// The last pad of a sequence was right, and is still lit.
    Cleared(Pad),
    /// A mistake in relaxed mode, which does not end the game.
    Slipped,
    /// The closing animation. It ignores presses, so late ones do no harm.
    Finale {
        won: bool,
        step: usize,
    },
    Won,
    Lost,
}

impl Phase {
    pub fn ending(self) -> Option<Ending> {
        match self.into() {
            SavedPhase::Won => Some(Ending::Won),
            SavedPhase::Lost => Some(Ending::Lost),
            SavedPhase::Idle | SavedPhase::Playing => None,
        }
    }
}

/// A game in progress is always restored as paused, so that its sequence plays again.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedPhase {
    Idle,
    Playing,
    Won,
    Lost,
}

impl From<SavedPhase> for Phase {
    fn from(saved: SavedPhase) -> Self {
        match saved {
            SavedPhase::Idle => Self::Idle,
            SavedPhase::Playing => Self::Paused,
            SavedPhase::Won => Self::Won,
            SavedPhase::Lost => Self::Lost,
        }
    }
}

impl From<Phase> for SavedPhase {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Idle => Self::Idle,
            Phase::Won | Phase::Finale { won: true, .. } => Self::Won,
            Phase::Lost | Phase::Finale { won: false, .. } => Self::Lost,
            _ => Self::Playing,
        }
    }
}
