use super::{Action, State};
use crate::rules::Refused;

/// State that one page keeps beneath the store, with a reducer of its own: a small game, or a
/// room. Its code is then downloaded only with that page.
pub trait PageState: Clone + PartialEq + 'static {
    type Action;

    /// Applies an action, and returns what the store must be told, such as a result to record.
    fn reduce(&mut self, action: Self::Action, store: &State) -> Result<Vec<Action>, Refused>;
}
