use serde::{Deserialize, Serialize};

use super::GameResult;
use crate::rules::Ending;

/// An assisted win counts as won, but adds nothing to streaks, fewest rounds or rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    pub won_unaided: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub shortest_win: Option<u32>,
}

impl Totals {
    /// These totals with one more game added.
    pub(super) fn after(self, result: &GameResult) -> Self {
        let won = result.ending == Ending::Won;
        let unaided = won && !result.assisted;
        let streak = match won {
            true => self.streak.saturating_add(unaided.into()),
            false => 0,
        };
        self.followed_by(Self {
            played: 1,
            won: won.into(),
            won_unaided: unaided.into(),
            streak,
            best_streak: streak,
            shortest_win: unaided.then_some(result.length),
        })
    }

    /// The sum of both totals, with the current streak of `later`.
    pub(super) fn followed_by(self, later: Self) -> Self {
        let shortest_wins = self.shortest_win.into_iter().chain(later.shortest_win);
        Self {
            played: self.played.saturating_add(later.played),
            won: self.won.saturating_add(later.won),
            won_unaided: self.won_unaided.saturating_add(later.won_unaided),
            streak: later.streak,
            best_streak: self.best_streak.max(later.best_streak),
            shortest_win: shortest_wins.min(),
        }
    }
}
