//! Summaries of the unfinished games of both variants, for the pages that list them.

use std::rc::Rc;

use super::{Query, State};
use crate::deck::Deck;
use crate::profile::{DeckSource, GameKind, SavedGame, Subject};
use crate::rules::sleuth::{BySeat, Occupant, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedGame {
    pub id: u64,
    pub variant: Variant,
    pub kind: GameKind,
    pub seats: BySeat<Occupant>,
    pub deck: Rc<Deck>,
    pub deck_source: DeckSource,
    /// The game's mystery, if it has one.
    pub subject: Option<Subject>,
    /// Whether only the culprit is left to name.
    pub is_played_out: bool,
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

    /// The variant and the id of the most recent game, unless that game is on the screen.
    pub fn game_to_resume(&self) -> Option<(Variant, u64)> {
        let game = self.games.unfinished().next()?;
        let is_showing = self.open.as_ref().is_some_and(|open| open.id == game.id);
        (!is_showing).then(|| (game.variant(), game.id))
    }

    /// The id of the game that a new deal of this variant would replace.
    pub fn game_under_way(&self, variant: Variant) -> Option<u64> {
        let games = self.games.unfinished();
        let mut games = games.filter(|it| (it.variant(), it.kind) == (variant, GameKind::Regular));
        games.find(|it| it.game().turn().is_some()).map(|it| it.id)
    }

    /// The variant that was played last.
    pub fn latest_variant(&self) -> Variant {
        self.games.latest_variant()
    }

    pub(super) fn describe(&self, game: &SavedGame) -> UnfinishedGame {
        UnfinishedGame {
            id: game.id,
            variant: game.variant(),
            kind: game.kind,
            seats: game.game().setup().seats,
            deck: game.game().deck().clone(),
            deck_source: game.deck_source,
            subject: self.subject_of(game),
            is_played_out: !game.in_progress(),
            round: game.round_number(),
            link: self.link_to(game),
        }
    }
}
