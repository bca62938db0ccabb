//! Values that `localStorage` refused. They are kept in memory and, if that storage is only full,
//! in the tab's own `sessionStorage` too, so that they survive a reload.

use std::cell::RefCell;

use gloo::storage::{SessionStorage, Storage};
use serde::{Deserialize, Serialize};

use super::allows_storage;

const KEY: &str = "sleuth:unsaved";

#[derive(Default, Serialize, Deserialize)]
pub struct Unsaved {
    pub values: Vec<UnsavedValue>,
    /// Keys whose stored values could be neither read nor set aside, and so must not be touched.
    pub protected: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct UnsavedValue {
    pub key: String,
    pub value: String,
    /// A digest of what was stored under the key when this value was refused.
    pub base: String,
}

thread_local! {
    static UNSAVED: RefCell<Unsaved> = {
        let stored = allows_storage("sessionStorage").then(|| SessionStorage::get(KEY));
        RefCell::new(stored.and_then(Result::ok).unwrap_or_default())
    };
}

pub fn read<T>(query: impl FnOnce(&Unsaved) -> T) -> T {
    UNSAVED.with_borrow(query)
}

pub fn get(key: &str) -> Option<UnsavedValue> {
    read(|all| all.values.iter().find(|it| it.key == key).cloned())
}

pub fn change(edit: impl FnOnce(&mut Unsaved)) {
    UNSAVED.with_borrow_mut(|all| {
        edit(all);
        // If the new copy does not fit, delete the old one, which is stale.
        if allows_storage("sessionStorage") && SessionStorage::set(KEY, &*all).is_err() {
            SessionStorage::delete(KEY);
        }
    });
}

pub fn remove(key: &str) {
    // Every successful write comes here, and `change` copies everything to `sessionStorage`.
    let is_held = |all: &Unsaved| {
        all.values.iter().any(|it| it.key == key) || all.protected.iter().any(|it| it == key)
    };
    if read(is_held) {
        change(|all| {
            all.values.retain(|it| it.key != key);
            all.protected.retain(|it| it != key);
        });
    }
}
