use js_sys::{Map, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, StorageEvent};

use super::IN_BROWSER;
use crate::profile::{PREFIX, Storage};

/// `localStorage`, with memory in front of it for whatever it will not take.
pub struct Browser;

/// gloo's `LocalStorage` throws when storage is blocked; this way is a `Result`.
fn local() -> Option<web_sys::Storage> {
    gloo::utils::window().local_storage().ok()?
}

/// A map on the window, where the whole site finds it when it takes over from the starter.
fn on_window(name: &str) -> Map {
    let (window, name) = (gloo::utils::window(), JsValue::from(name));
    let found = Reflect::get(&window, &name).and_then(JsCast::dyn_into);
    found.unwrap_or_else(|_| {
        let map = Map::new();
        _ = Reflect::set(&window, &name, &map);
        map
    })
}

fn memory() -> Map {
    on_window("sleuth:memory")
}

fn flags() -> Map {
    on_window("sleuth:flags")
}

fn shielded(key: &str) -> bool {
    flags().has(&format!("{PREFIX}{key}").into())
}

impl Browser {
    /// `true` only the first time that it is asked.
    pub fn is_first_failure(&self) -> bool {
        let first = !flags().has(&"failed".into());
        flags().set(&"failed".into(), &JsValue::TRUE);
        first
    }

    /// Whether a `storage` event says that another tab changed this key, or cleared them all.
    pub fn changed(&self, event: &Event, key: &str) -> bool {
        let changed = event.unchecked_ref::<StorageEvent>().key();
        changed.is_none_or(|changed| changed.strip_prefix(PREFIX) == Some(key))
    }
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        if !IN_BROWSER {
            return None;
        }
        let lasting = || {
            local()
                .filter(|_| !shielded(key))?
                .get_item(&format!("{PREFIX}{key}"))
                .ok()?
        };
        memory().get(&key.into()).as_string().or_else(lasting)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let local = local().filter(|_| !shielded(key));
        let lasting = local.is_some_and(|it| it.set_item(&format!("{PREFIX}{key}"), value).is_ok());
        if lasting {
            memory().delete(&key.into());
        } else {
            memory().set(&key.into(), &value.into());
        }
        lasting
    }

    fn remove(&self, key: &str) {
        memory().delete(&key.into());
        if let Some(local) = local() {
            _ = local.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    fn shield(&self, key: &str) {
        flags().set(&format!("{PREFIX}{key}").into(), &JsValue::TRUE);
    }

    fn keys(&self) -> Vec<String> {
        if !IN_BROWSER {
            return Vec::new();
        }
        let mut keys: Vec<String> = (local().iter())
            .flat_map(|local| Object::keys(local.unchecked_ref::<Object>()).to_vec())
            .filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()))
            .collect();
        memory().for_each(&mut |_, key| {
            let key = key.as_string().filter(|key| !keys.contains(key));
            keys.extend(key);
        });
        keys
    }
}
