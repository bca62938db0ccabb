//! The trait for key-value text storage.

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
