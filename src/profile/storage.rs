/// Starts every key. Other sites may share the origin, and no key without it is ever touched.
pub const PREFIX: &str = "sleuth:";

/// Somewhere to keep text. Keys are given without the [`PREFIX`].
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    /// Returns `false` when the value could be kept only until the page closes.
    fn set(&self, key: &str, value: &str) -> bool;

    fn remove(&self, key: &str);

    /// Leaves the lasting value as it is, and treats the key as new until the page closes.
    fn shield(&self, key: &str);

    fn keys(&self) -> Vec<String>;
}
