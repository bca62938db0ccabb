//! How the workshop's components change the store.

use std::rc::Rc;

use yew::html::ImplicitClone;
use yew::prelude::*;

use crate::profile::Removal;
use crate::store::workshop::{self, Edit, WorkshopAction};
use crate::store::{Action, Query};
use crate::ui::hooks::use_latest;
use crate::ui::route::{Address, Route};
use crate::ui::store::use_store;

/// Runs the workshop's reducer, and dispatches the result to the store. The store's own reducer
/// does not call it, because then every page would download its code.
#[hook]
pub fn use_workshop() -> Callback<WorkshopAction> {
    let store = use_store();
    use_latest(Callback::from(move |action| {
        if let Ok(next) = workshop::reduce(&store.workshop, action) {
            store.dispatch(Action::SetWorkshop(Rc::new(next)));
        }
    }))
}

/// One draft, and the ways to change it.
#[derive(Clone, PartialEq)]
pub struct DraftHandle {
    pub id: u64,
    pub dispatch: Callback<WorkshopAction>,
}

impl ImplicitClone for DraftHandle {}

impl DraftHandle {
    pub fn edit(&self, edit: Edit) {
        self.dispatch.emit(WorkshopAction::Edit(self.id, edit));
    }

    /// A callback that turns its input into an edit.
    pub fn editing<T>(&self, edit: impl Fn(T) -> Edit + 'static) -> Callback<T> {
        let id = self.id;
        self.dispatch
            .reform(move |input| WorkshopAction::Edit(id, edit(input)))
    }

    pub fn removing(&self, what: Removal) -> Callback<MouseEvent> {
        let id = self.id;
        self.dispatch
            .reform(move |_| WorkshopAction::Remove(id, what))
    }
}

/// The address of this draft's editor.
pub fn address_of(draft: u64) -> Address {
    Route::Workshop.with_query(Query::for_draft(draft))
}
