//! Keyboard focus. Elements are given as CSS selectors.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::NodeRef;

use super::find;

/// The default place for the focus: the page's heading or, in a game with no visible heading, the
/// element that the game has marked.
pub const START: &str = "h1:not(.visually-hidden), [data-resting]";

/// Focuses the first matching element, and returns whether there was one.
pub fn move_to(place: &str) -> bool {
    find(place).is_some_and(|element| element.focus().is_ok())
}

pub fn move_without_scrolling(place: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = find(place).map(|element| element.focus_with_options(&options));
}

/// Focuses the first control in this element.
pub fn move_into(parent: &NodeRef) {
    let control = parent
        .cast::<Element>()
        .and_then(|it| it.query_selector("input, button").ok()?);
    _ = control.map(|it| it.unchecked_into::<HtmlElement>().focus());
}

pub fn is_on(place: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|active| active.matches(place) == Ok(true))
}

/// Moves the focus to `to` if it is on something that matches `from`. Returns whether it moved.
pub fn move_from(from: &str, to: &str) -> bool {
    let active = document().active_element();
    active.is_none_or(|active| active.matches(from) == Ok(true)) && move_to(to)
}

/// Moves the focus here if the control that had it has been disabled or removed.
pub fn rescue(place: &str) {
    move_from("body, :disabled", place);
}
