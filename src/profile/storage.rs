//! Traits for key-value text storage, and for the values that are stored in it.

use super::document::{self, Document, SetAside};

/// The prefix of every key. Other sites may share the origin, so other keys are never touched.
pub const PREFIX: &str = "sleuth:";

/// Storage is blocked or full, so a value is kept only in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotSaved;

/// Keys are given without the [`PREFIX`].
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved>;

    /// Retries the writes that [`set`](Self::set) could keep only in memory.
    fn flush(&self) -> Result<(), NotSaved>;

    /// The value that another tab stored under the key while this tab's was only in memory.
    fn overtaken(&self, key: &str) -> Option<String>;

    fn remove(&self, key: &str);

    /// Leaves the stored value untouched. Later reads and writes of the key use memory only,
    /// starting with no value.
    fn use_memory_for(&self, key: &str);

    fn keys(&self) -> Vec<String>;
}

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
