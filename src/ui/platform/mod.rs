//! The only code that touches storage, the clock, entropy, audio, files or sockets.

pub mod address;
pub mod announcer;
pub mod audio;
pub mod boot;
pub mod clock;
pub mod document;
pub mod dropped;
pub mod files;
pub mod focus;
pub mod input;
pub mod intl;
pub mod language;
pub mod motion;
pub mod notification;
pub mod pictures;
pub mod release;
pub mod share;
pub mod socket;
pub mod speech;
pub mod storage;
pub mod text;
mod unsaved;

pub use storage::BrowserStorage;

/// `false` in the pre-renderer. Any function that a first render calls must check this.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// A fresh seed or id. It has 53 bits, so that JavaScript tools can read a backup exactly.
pub fn random() -> u64 {
    getrandom::u64().map_or_else(|_| clock::now(), |bits| bits >> 11)
}

/// A fresh seed for a link. Nine digits are plenty, and keep it short.
pub fn short_seed() -> u64 {
    random() % 1_000_000_000
}

/// A fresh secret, unless the browser has no safe source for one.
pub fn secret() -> Option<[u64; 2]> {
    Some([getrandom::u64().ok()?, getrandom::u64().ok()?])
}

/// The first element in the page that matches a selector.
fn find(selector: &str) -> Option<web_sys::HtmlElement> {
    let found = gloo::utils::document().query_selector(selector).ok()?;
    found.map(wasm_bindgen::JsCast::unchecked_into)
}

/// What the pre-renderer or the server has written in the `<meta>` with this name.
fn meta(name: &str) -> Option<String> {
    IN_BROWSER.then(|| find(&format!("meta[name={name}]"))?.get_attribute("content"))?
}

/// Whether `navigator` has this member. Several members exist only on HTTPS.
fn supports(feature: &str) -> bool {
    let found = js_sys::Reflect::get(&gloo::utils::window().navigator(), &feature.into());
    found.is_ok_and(|value| value.is_truthy())
}

/// Whether the browser lets the page use this storage. gloo panics where it does not.
fn allows_storage(name: &str) -> bool {
    IN_BROWSER
        && js_sys::Reflect::get(&gloo::utils::window(), &name.into()).is_ok_and(|it| it.is_truthy())
}
