//! Summaries of the unfinished games of both variants, for the pages that list them.

use super::{Query, State};
use crate::profile::{GameKind, SavedGame};
use crate::rules::sleuth::{BySeat, Occupant, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedGame {
    pub id: u64,
    pub variant: Variant,
    pub kind: GameKind,
    pub seats: BySeat<Occupant>,
    /// Counted from 1.
    pub round: u32,
    pub link: Query,
}

impl State {
    /// The most recent game comes first.
    pub fn unfinished_games(&self) -> Vec<UnfinishedGame> {
        let games = self.games.unfinished();
        games.map(|game| self.describe(game)).collect()
    }

    pub(super) fn describe(&self, game: &SavedGame) -> UnfinishedGame {
        UnfinishedGame {
            id: game.id,
            variant: game.variant(),
            kind: game.kind,
            seats: game.game().setup().seats,
            round: game.round_number(),
            link: self.link_to(game),
        }
    }
}
