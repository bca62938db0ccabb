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

/// What has been read from storage again.
#[derive(Clone, Debug, PartialEq)]
pub struct Synced<T> {
    pub value: T,
    /// Whether another tab has only just written it, and so may be in play.
    pub is_live: bool,
}
