//! Unicode operations through the browser, so that the wasm needs no Unicode tables.

use std::cmp::Ordering;

use js_sys::{Array, JsString, Object};

/// The text without capitals or Latin accents.
pub fn fold(text: &str) -> String {
    let lower = String::from(JsString::from(text).normalize("NFD").to_lower_case());
    lower
        .chars()
        .filter(|c| !('\u{300}'..='\u{36F}').contains(c))
        .collect()
}

/// Compares two strings in the sort order of the player's locale.
pub fn compare(a: &str, b: &str) -> Ordering {
    let order = JsString::from(a).locale_compare(b, &Array::new(), &Object::new());
    order.cmp(&0)
}
