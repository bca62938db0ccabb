use js_sys::Reflect;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use web_sys::ShareData;
use yew::Callback;

use super::supports;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    Copied,
    /// The browser refused, so the player must copy the text themselves.
    Refused,
}

pub fn has_share_sheet() -> bool {
    supports("share")
}

/// Shares through the system's share sheet, which gives its own feedback, or else the clipboard.
pub fn share(text: String, done: Callback<Sent>) {
    if !has_share_sheet() {
        return copy(&text, done);
    }
    let data = ShareData::new();
    data.set_text(&text);
    let failed = Closure::once(move |error: JsValue| {
        let cancelled = Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError");
        if !cancelled {
            copy(&text, done);
        }
    });
    _ = gloo::utils::window()
        .navigator()
        .share_with_data(&data)
        .catch(&failed);
    failed.forget();
}

pub fn copy(text: &str, done: Callback<Sent>) {
    if !supports("clipboard") {
        return done.emit(Sent::Refused);
    }
    let written = gloo::utils::window()
        .navigator()
        .clipboard()
        .write_text(text);
    // The promise resolves with `undefined`, or rejects with an error.
    let settled = Closure::once(move |error: JsValue| {
        done.emit(if error.is_undefined() {
            Sent::Copied
        } else {
            Sent::Refused
        });
    });
    _ = written.then2(&settled, &settled);
    settled.forget();
}

/// An address that opens the player's mail app with this message.
pub fn mail_link(subject: &str, body: &str) -> String {
    let [subject, body] = [subject, body].map(js_sys::encode_uri_component);
    format!("mailto:?subject={subject}&body={body}")
}
