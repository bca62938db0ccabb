use super::SmallGame;
use crate::profile::{NotSaved, SetAside, Storage, Stored};

/// Copies some state to storage. It remembers what storage holds, so it writes only what has
/// changed, and never writes back what it has just read from another tab.
#[derive(Default)]
pub struct Saver<T> {
    stored: T,
    /// Stored values that could not be read, kept here until the player has been notified.
    pub set_aside: Vec<SetAside>,
}

impl<T: Stored> Saver<T> {
    /// Reloads the value under this key, or everything for `None`.
    pub fn load(&mut self, storage: &dyn Storage, key: Option<&str>) -> T {
        self.set_aside.extend(self.stored.load(storage, key));
        self.stored.clone()
    }

    pub fn save(&mut self, latest: T, storage: &dyn Storage) -> Result<(), NotSaved> {
        let before = std::mem::replace(&mut self.stored, latest);
        self.stored.save(&before, storage)
    }
}

/// Storage has no lock, so a timer that wrote could undo a move that another tab has just made.
/// A small game is therefore written only after a move, and when the player leaves it.
impl<G: SmallGame> Saver<G> {
    /// What to save: the game if the player has moved, or else what is stored already.
    pub fn as_of_last_move(&self, game: &G) -> G {
        match game.has_same_moves(&self.stored) {
            true => self.stored.clone(),
            false => game.clone(),
        }
    }

    /// Saves the time since the last move, unless another tab has gone further.
    pub fn save_clock(&mut self, game: &G, storage: &dyn Storage) -> Result<(), NotSaved> {
        // `self.stored` must not change here, or this tab's game would then look like a new move.
        let mut stored = G::default();
        self.set_aside.extend(stored.load(storage, None));
        if game.has_same_moves(&stored) && game.clock() > stored.clock() {
            self.save(game.clone(), storage)?;
        }
        Ok(())
    }
}

/// What has been read from storage again.
#[derive(Clone, Debug, PartialEq)]
pub struct Synced<T> {
    pub value: T,
    /// Whether another tab has only just written it, and so may be in play.
    pub is_live: bool,
}
