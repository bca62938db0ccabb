//! Where values go that storage will not take.

use gloo::utils::{document, window};
use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::address;

/// Labels the memory wherever it is kept.
const NAME: &str = "sleuth:memory";

/// It is an object on the window, so that the `reader` bundle sees the same one.
fn memory() -> Object {
    let found = Reflect::get(&window(), &NAME.into()).and_then(JsCast::dyn_into);
    found.unwrap_or_else(|_| {
        let memory = from_last_page().unwrap_or_default();
        _ = Reflect::set(&window(), &NAME.into(), &memory);
        memory
    })
}

pub fn get(key: &str) -> Option<String> {
    Reflect::get(&memory(), &key.into()).ok()?.as_string()
}

pub fn set(key: &str, value: &str) {
    _ = Reflect::set(&memory(), &key.into(), &value.into());
}

pub fn remove(key: &str) {
    _ = Reflect::delete_property(&memory(), &key.into());
}

pub fn keys() -> Array {
    Object::keys(&memory())
}

/// Hands the memory to the next page, before a link to another of the site's apps. With storage
/// blocked, the window's name is the one thing that outlives a page. Other sites can read it too,
/// so it is set only when the next page is known to be ours.
pub fn pass_on() {
    if let Some(json) = to_json() {
        _ = window().set_name(&format!("{NAME}{json}"));
    }
}

/// Storage that is merely full leaves the tab's own, which carries the memory through a reload or
/// Back as well. This hears `pagehide` and `pageshow`.
pub fn follow_page(event: Event) {
    if event.type_() == "pagehide" {
        if let (Some(json), Some(session)) = (to_json(), session()) {
            _ = session.set_item(NAME, &json);
        }
    } else if let Some(newer) = from_last_page() {
        _ = Reflect::set(&window(), &NAME.into(), &newer);
    }
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

fn to_json() -> Option<String> {
    let json = JSON::stringify(&memory()).ok().map(String::from);
    json.filter(|_| keys().length() > 0)
}

fn from_last_page() -> Option<Object> {
    let json = from_name().or(from_session())?;
    JSON::parse(&json).ok()?.dyn_into().ok()
}

fn from_session() -> Option<String> {
    let json = session()?.get_item(NAME).ok()?;
    _ = session()?.remove_item(NAME);
    json
}

/// Any site can name a window that it opens, so the name counts only after a link of our own.
fn from_name() -> Option<String> {
    let json = window().name().ok()?.strip_prefix(NAME)?.to_owned();
    _ = window().set_name("");
    let ours = document().referrer().starts_with(&address::absolute("/"));
    ours.then_some(json)
}
