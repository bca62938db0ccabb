//! `localStorage`, with memory in front of it for whatever it will not take.

use js_sys::Object;
use wasm_bindgen::JsCast;
use web_sys::{Event, PageTransitionEvent, StorageEvent};

use super::{IN_BROWSER, document, memory, supports};
use crate::deck::digest;
use crate::profile::{NotSaved, PREFIX, Storage};

/// Memory has this key once the player has been told that storage is failing.
const WARNED: &str = "warned";
const NOT_SAVING: &str = "This browser’s storage is blocked or full. \
    You can play on, but progress will last only until you leave the page.";

pub struct BrowserStorage;

/// gloo's `LocalStorage` throws when storage is blocked; this way is a `Result`.
fn local() -> Option<web_sys::Storage> {
    gloo::utils::window().local_storage().ok()?
}

fn local_for(key: &str) -> Option<web_sys::Storage> {
    local().filter(|_| memory::get(&memory_only_mark(key)).is_none())
}

fn memory_only_mark(key: &str) -> String {
    format!("memory-only:{key}")
}

/// Under this, memory has a digest of what was stored when it took the key's value.
fn base_mark(key: &str) -> String {
    format!("base:{key}")
}

fn stored(key: &str) -> Option<String> {
    local_for(key)?.get_item(&full(key)).ok()?
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

impl BrowserStorage {
    /// What to tell the player about a write: something, the first time that one fails.
    pub fn warning(&self, saved: Result<(), NotSaved>) -> Option<String> {
        if saved.is_ok() || memory::get(WARNED).is_some() {
            return None;
        }
        memory::set(WARNED, "");
        Some(NOT_SAVING.to_owned())
    }

    /// Stores whatever is only in memory, in case room has been made for it.
    pub fn retry_writes(&self) {
        if memory::get(WARNED).is_some() && self.flush().is_ok() {
            memory::remove(WARNED);
        }
    }

    /// Asks the browser not to clear the storage by itself. It is free to refuse.
    pub fn ask_to_persist(&self) {
        if supports("storage") {
            _ = gloo::utils::window().navigator().storage().persist();
        }
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        if !IN_BROWSER {
            return None;
        }
        memory::get(&full(key)).or_else(|| stored(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved> {
        if local_for(key).is_some_and(|local| local.set_item(&full(key), value).is_ok()) {
            memory::remove(&full(key));
            Ok(())
        } else {
            memory::set(&full(key), value);
            let base = stored(key).unwrap_or_default();
            memory::set(&base_mark(key), &digest(base.as_bytes()));
            Err(NotSaved)
        }
    }

    fn flush(&self) -> Result<(), NotSaved> {
        let in_memory = |key: String| Some(self.set(&key, &memory::get(&full(&key))?));
        let keys = self.keys().into_iter();
        let ours = keys.filter(|key| self.overtaken(key).is_none());
        ours.filter_map(in_memory).fold(Ok(()), Result::and)
    }

    fn overtaken(&self, key: &str) -> Option<String> {
        if !IN_BROWSER {
            return None;
        }
        let base = memory::get(&full(key)).and(memory::get(&base_mark(key)))?;
        let now = stored(key).unwrap_or_default();
        (digest(now.as_bytes()) != base).then_some(now)
    }

    fn remove(&self, key: &str) {
        memory::remove(&full(key));
        if let Some(local) = local() {
            _ = local.remove_item(&full(key));
        }
    }

    fn use_memory_for(&self, key: &str) {
        memory::set(&memory_only_mark(key), "");
    }

    fn keys(&self) -> Vec<String> {
        if !IN_BROWSER {
            return Vec::new();
        }
        let stored = local().map(|local| Object::keys(local.unchecked_ref::<Object>()));
        let mut keys = Vec::new();
        for key in memory::keys().concat(&stored.unwrap_or_default()) {
            let ours = key
                .as_string()
                .and_then(|it| Some(it.strip_prefix(PREFIX)?.to_owned()));
            keys.extend(ours.filter(|key| !keys.contains(key)));
        }
        keys
    }
}

/// What another page may have changed.
pub enum Change {
    Key(String),
    Anything,
}

/// The window's events that can tell of a [`Change`].
pub const EVENTS: &[&str] = &["storage", "pageshow", "visibilitychange"];

pub fn change(event: &Event) -> Option<Change> {
    let Some(event) = event.dyn_ref::<StorageEvent>() else {
        // A page that was kept for Back, or put to sleep out of sight, has heard nothing.
        let back = match event.dyn_ref::<PageTransitionEvent>() {
            Some(shown) => shown.persisted(),
            None => !document::is_hidden(),
        };
        return back.then_some(Change::Anything);
    };
    match event.key() {
        Some(key) => Some(Change::Key(key.strip_prefix(PREFIX)?.to_owned())),
        None => Some(Change::Anything),
    }
}
