use super::{Action, State};
use crate::rules::Refused;

/// State that one page holds outside the store, with its own reducer: a small game or a room. This
/// way its code is downloaded only with that page.
pub trait PageState: Clone + PartialEq + 'static {
    type Action;

    /// Applies an action, and returns any actions for the store, such as a result to record.
    fn reduce(&mut self, action: Self::Action, store: &State) -> Result<Vec<Action>, Refused>;
}
