use super::{Shared, SharedAction};
use crate::profile::{Bookmark, GameResult, HighScore, Settings, Stored};
use crate::rules::Refused;

/// The part of the store that differs from bundle to bundle: one of the games, or the
/// workshop in a game's place. The store saves it and records its results.
pub trait GameState: Clone + PartialEq + 'static {
    type Action;
    /// The part of it that is kept between visits.
    type Saved: Stored;
    /// Whether it holds the saved games of Sleuth, and so has a [`bookmark`](Self::bookmark).
    const IS_SLEUTH: bool = false;

    /// A refused action changes nothing.
    fn reduce(&mut self, action: Self::Action, shared: &mut Shared) -> Result<(), Refused>;

    fn saved(&self) -> &Self::Saved;

    /// Takes in what storage holds, at the start and whenever another tab has written. It says
    /// whether that has moved the game on the screen.
    fn catch_up(&mut self, saved: Self::Saved) -> bool;

    /// Hears what is done to the shared state on this page, but not what other tabs do to it.
    fn hear(&mut self, _action: &SharedAction) {}

    /// The line for the records, once the game is decided.
    fn result(&self) -> Option<GameResult> {
        None
    }

    fn bookmark(&self) -> Option<Bookmark> {
        None
    }

    /// The line for a table of high scores, as it stands.
    fn high_score(&self, _settings: &Settings) -> Option<HighScore> {
        None
    }
}
