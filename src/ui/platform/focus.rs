//! The keyboard's focus. Places are given as CSS selectors.

use gloo::utils::document;

use super::find;

pub fn move_to(place: &str) {
    if let Some(element) = find(place) {
        _ = element.focus();
    }
}

/// Moves the focus to `to` if it is on something that matches `from`.
pub fn move_from(from: &str, to: &str) {
    let active = document().active_element();
    if active.is_none_or(|active| active.matches(from) == Ok(true)) {
        move_to(to);
    }
}

/// Moves the focus here if the control that had it has been disabled or removed.
pub fn rescue(place: &str) {
    move_from("body, :disabled", place);
}
