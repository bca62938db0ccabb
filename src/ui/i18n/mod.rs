//! The one way from a message's key to its words, in the player's language.
//!
//! The catalogue belongs to the thread, not to a context, so that a plain function can call [`t!`].
//! `app.rs` draws every page afresh when the language changes.

mod cast;
pub mod download;
mod keys;
mod markup;
mod shelf;

use std::cell::RefCell;

use crate::messages::{Catalogue, Message, ToValue, Value};
pub use cast::{biography_language, translated};
pub use markup::{hidden, partly_hidden, rich, rich_with};

thread_local! {
    static CATALOGUE: RefCell<Catalogue> = RefCell::new(new_catalogue("en"));
}

#[cfg(target_arch = "wasm32")]
fn new_catalogue(tag: &str) -> Catalogue {
    Catalogue::new::<super::platform::intl::Intl>(tag)
}

/// Natively it starts with English, so that the tests have words.
#[cfg(not(target_arch = "wasm32"))]
fn new_catalogue(tag: &str) -> Catalogue {
    crate::messages::english::catalogue(tag)
}

/// `t!("classic-round", round)` is that [`message!`](crate::messages::message), in words.
macro_rules! t {
    ($key:literal) => { $crate::ui::i18n::plain($key) };
    ($key:literal, $($values:tt)*) => {
        $crate::ui::i18n::with_values($key, $crate::messages::values!($($values)*))
    };
}
pub(super) use t;

// `t!` has a thousand callers, so what it expands to is kept to one call.
#[inline(never)]
pub fn plain(key: &'static str) -> String {
    with_values(key, &[])
}

#[inline(never)]
pub fn with_values(key: &'static str, values: &[(&'static str, &dyn ToValue)]) -> String {
    text(&Message::new(key, values))
}

pub fn text(message: &Message) -> String {
    CATALOGUE.with_borrow(|it| it.text(message))
}

/// The tag of the player's language, such as `de`.
pub fn language() -> String {
    CATALOGUE.with_borrow(|it| it.language.clone())
}

/// Chooses the table's words that are not about crime, or its usual ones.
pub fn set_plain(is_plain: bool) {
    CATALOGUE.with_borrow_mut(|it| it.is_plain = is_plain);
}

/// See [`Catalogue::choices`].
pub fn choices(message: &Message, prefix: &str) -> Vec<String> {
    CATALOGUE.with_borrow(|it| it.choices(message, prefix))
}

/// The words for a key that is made from data, such as a detective's biography.
pub fn find(key: &str) -> Option<String> {
    find_with(key, &[])
}

pub fn find_with(key: &str, values: &[(&'static str, Value)]) -> Option<String> {
    CATALOGUE.with_borrow(|it| it.find(key, values))
}
