//! Traits for the values that have a copy in storage.

use super::document::{self, Document, SetAside};
use super::{NotSaved, Storage};

/// Something that has a copy in storage, under one key or several.
pub trait Stored: Clone + Default + PartialEq {
    /// Reloads the part that is stored under `key`, if any. `None` reloads everything.
    fn load(&mut self, storage: &dyn Storage, key: Option<&str>) -> Vec<SetAside>;

    /// Writes what differs from `before`, which is what storage holds.
    fn save(&self, before: &Self, storage: &dyn Storage) -> Result<(), NotSaved>;
}

/// A document with a single instance, under a fixed key.
pub trait SingleDocument: Document + Clone + Default + PartialEq {
    const KEY: &str;

    /// Merges what another tab stored while this copy could be kept only in memory.
    fn reconcile(&mut self, _theirs: Self) {}
}

impl<T: SingleDocument> Stored for T {
    fn load(&mut self, storage: &dyn Storage, key: Option<&str>) -> Vec<SetAside> {
        let mut set_aside = Vec::new();
        if key.is_none_or(|key| key == T::KEY) {
            *self = document::read(storage, T::KEY, &mut set_aside).unwrap_or_default();
            if let Some(text) = storage.overtaken(T::KEY)
                && let Ok(theirs) = document::decode(&text)
            {
                self.reconcile(theirs);
                // If storage is still full, the player has already been warned.
                _ = storage.set(T::KEY, &document::encode(self));
            }
        }
        set_aside
    }

    fn save(&self, before: &Self, storage: &dyn Storage) -> Result<(), NotSaved> {
        if self == before {
            return Ok(());
        }
        storage.set(T::KEY, &document::encode(self))
    }
}
