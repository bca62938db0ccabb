//! `localStorage`, with [`unsaved`] as a fallback for writes that fail.

use std::cell::Cell;

use gloo::storage::{LocalStorage, Storage as _};
use js_sys::Object;
use wasm_bindgen::JsCast;
use web_sys::{Event, PageTransitionEvent, StorageEvent};

use super::unsaved::{self, UnsavedValue};
use super::{allows_storage, document, supports};
use crate::deck::digest;
use crate::messages::{Message, message};
use crate::profile::{NotSaved, PREFIX, Storage};

thread_local! {
    /// Whether the player has been told that storage is failing.
    static WARNED: Cell<bool> = const { Cell::new(false) };
}

pub struct BrowserStorage;

/// The values are read as plain text, since a damaged one must be kept exactly as it was found.
fn local() -> Option<web_sys::Storage> {
    allows_storage("localStorage").then(LocalStorage::raw)
}

fn local_for(key: &str) -> Option<web_sys::Storage> {
    local().filter(|_| !unsaved::read(|all| all.protected.iter().any(|it| it == key)))
}

fn stored(key: &str) -> Option<String> {
    local_for(key)?.get_item(&prefixed(key)).ok()?
}

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}

/// Stores a value for the scripts in `src/web`, which run before the first paint and cannot parse
/// the stored formats. It is only a copy, so its key has no [`PREFIX`] and it is in no backup.
pub fn set_for_scripts(name: &str, value: Option<&str>) {
    let key = format!("sleuth-{name}");
    _ = local().map(|local| match value {
        Some(value) => local.set_item(&key, value),
        None => local.remove_item(&key),
    });
}

impl BrowserStorage {
    /// A warning for the player, only the first time that a write fails.
    pub fn warning(&self, saved: Result<(), NotSaved>) -> Option<Message> {
        (saved.is_err() && !WARNED.replace(true)).then(|| message!("storage-blocked-or-full"))
    }

    pub fn is_only_in_memory(&self, key: &str) -> bool {
        unsaved::get(key).is_some()
    }

    /// Retries the writes that are held only in memory, in case storage has room again.
    pub fn retry_writes(&self) {
        if self.flush().is_ok() {
            WARNED.set(false);
        }
    }

    /// Asks the browser not to evict the storage. The browser may refuse.
    pub fn ask_to_persist(&self) {
        if supports("storage") {
            _ = gloo::utils::window().navigator().storage().persist();
        }
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        unsaved::get(key).map(|it| it.value).or_else(|| stored(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved> {
        if write(key, value).is_ok() {
            return Ok(());
        }
        let refused = UnsavedValue {
            key: key.to_owned(),
            value: value.to_owned(),
            base: digest(stored(key).unwrap_or_default().as_bytes()),
        };
        unsaved::change(|all| {
            all.values.retain(|it| it.key != key);
            all.values.push(refused);
        });
        Err(NotSaved)
    }

    fn flush(&self) -> Result<(), NotSaved> {
        let values = unsaved::read(|all| all.values.clone()).into_iter();
        let ours = values.filter(|it| self.overtaken(&it.key).is_none());
        (ours.map(|it| write(&it.key, &it.value))).fold(Ok(()), Result::and)
    }

    fn overtaken(&self, key: &str) -> Option<String> {
        let base = unsaved::get(key)?.base;
        let now = stored(key).unwrap_or_default();
        (digest(now.as_bytes()) != base).then_some(now)
    }

    fn remove(&self, key: &str) {
        unsaved::remove(key);
        _ = local().map(|local| local.remove_item(&prefixed(key)));
    }

    fn use_memory_for(&self, key: &str) {
        unsaved::change(|all| all.protected.push(key.to_owned()));
    }

    fn keys(&self) -> Vec<String> {
        let mut keys: Vec<String> =
            unsaved::read(|all| all.values.iter().map(|it| it.key.clone()).collect());
        let stored = local().map(|local| Object::keys(local.unchecked_ref::<Object>()));
        for key in stored.into_iter().flatten().filter_map(|it| it.as_string()) {
            let ours = key.strip_prefix(PREFIX).map(str::to_owned);
            keys.extend(ours.filter(|key| !keys.contains(key)));
        }
        keys
    }
}

fn write(key: &str, value: &str) -> Result<(), NotSaved> {
    let local = local_for(key).ok_or(NotSaved)?;
    local.set_item(&prefixed(key), value).or(Err(NotSaved))?;
    unsaved::remove(key);
    Ok(())
}

/// What another tab may have changed.
pub enum Change {
    Key(String),
    Anything,
}

/// The window's events that can signal a [`Change`].
pub const EVENTS: &[&str] = &["storage", "pageshow", "visibilitychange"];

pub fn change(event: &Event) -> Option<Change> {
    let Some(event) = event.dyn_ref::<StorageEvent>() else {
        // A page in the back/forward cache, or suspended while hidden, misses storage events.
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

/// Makes this tab reload from storage, after an import or an erasure. The browser sends `storage`
/// events only to other tabs.
pub fn report_change() {
    _ = StorageEvent::new("storage").map(|event| gloo::utils::window().dispatch_event(&event));
}
