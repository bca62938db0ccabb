//! Unicode by way of the browser, whose tables cost the wasm nothing.

use js_sys::{Array, JsString, Object};

/// The text without capitals or Latin accents, for searching.
pub fn searchable(text: &str) -> String {
    let lower = String::from(JsString::from(text).normalize("NFD").to_lower_case());
    lower
        .chars()
        .filter(|c| !('\u{300}'..='\u{36F}').contains(c))
        .collect()
}

pub fn comes_before(a: &str, b: &str) -> bool {
    JsString::from(a).locale_compare(b, &Array::new(), &Object::new()) < 0
}
