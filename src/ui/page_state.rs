//! The hooks for a [`PageState`]: state that one page holds outside the store.

use std::ops::Deref;

use yew::prelude::*;

use super::hooks::use_latest;
use super::store::use_store;
use crate::store::PageState;

/// The page's current state, and a callback that dispatches its actions.
pub struct PageHandle<S: PageState> {
    state: UseStateHandle<S>,
    dispatch: Callback<S::Action>,
}

/// Runs `S`'s reducer on this state. Its actions for the store are dispatched at once, not from an
/// effect, so that a result is kept even if the player leaves the page before the next render.
#[hook]
pub fn use_page_reducer<S: PageState>(state: UseStateHandle<S>) -> PageHandle<S> {
    let (store, latest) = (use_store(), state.clone());
    let dispatch = use_latest(Callback::from(move |action| {
        let mut next = (*latest).clone();
        if let Ok(for_store) = next.reduce(action, &store) {
            latest.set(next);
            for_store.into_iter().for_each(|it| store.dispatch(it));
        }
    }));
    PageHandle { state, dispatch }
}

/// The handle that the page has put in a context.
#[hook]
pub fn use_page_state<S: PageState>() -> PageHandle<S> {
    use_context().expect("the page should provide its state")
}

impl<S: PageState> PageHandle<S> {
    pub fn dispatch(&self, action: S::Action) {
        self.dispatch.emit(action);
    }

    /// A callback that turns its input into an action.
    pub fn on<T>(&self, action: impl Fn(T) -> S::Action + 'static) -> Callback<T> {
        self.dispatch.reform(action)
    }
}

// `derive` would require `S::Action: Clone + PartialEq`.
impl<S: PageState> Clone for PageHandle<S> {
    fn clone(&self) -> Self {
        let (state, dispatch) = (self.state.clone(), self.dispatch.clone());
        Self { state, dispatch }
    }
}

impl<S: PageState> PartialEq for PageHandle<S> {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl<S: PageState> Deref for PageHandle<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.state
    }
}
