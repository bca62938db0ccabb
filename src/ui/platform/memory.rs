//! Where values go that storage will not take.

use gloo::utils::{document, window};
use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::JsCast;

use super::address;

/// Names the memory as a property of the window, and starts the window's name while it holds it.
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
/// blocked, the window's name is the one thing that outlives a page.
pub fn pass_on() {
    if let (1.., Ok(json)) = (keys().length(), JSON::stringify(&memory())) {
        _ = window().set_name(&format!("{NAME}{}", String::from(json)));
    }
}

/// Any site can name a window that it opens, so the name counts only after a link of our own.
fn from_last_page() -> Option<Object> {
    let name = window().name().ok()?;
    let json = name.strip_prefix(NAME)?;
    _ = window().set_name("");
    let ours = document().referrer().starts_with(&address::absolute("/"));
    JSON::parse(json).ok().filter(|_| ours)?.dyn_into().ok()
}
