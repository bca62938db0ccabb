//! Detects accidental presses.
//!
//! The rules refuse an action for a moment that has passed, but an accidental press lands on the
//! button that has replaced the old one, and that button's action is valid.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

/// The document's events that [`ignore_accidental_clicks`] must be given.
pub const EVENTS: &[&str] = &["pointerdown", "pointerup", "click", "keydown"];

/// A tap within this time and distance of the last one is the second half of a double tap.
const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PX: u32 = 32;
/// A pointer's click event arrives within this time after the pointer lifts.
const CLICK_MS: f64 = 500.0;

#[derive(Clone, Copy)]
struct Contact {
    /// When the pointer went down or, once it has lifted, when it lifted.
    at: f64,
    x: i32,
    y: i32,
    is_second_tap: bool,
}

thread_local! {
    static LAST: Cell<Option<Contact>> = const { Cell::new(None) };
}

fn last_within(milliseconds: f64, event: &Event) -> Option<Contact> {
    (LAST.get()).filter(|last| event.time_stamp() - last.at < milliseconds)
}

/// The event's target or its nearest ancestor that matches a selector.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

pub fn aims_at(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

pub fn is_typing(event: &Event) -> bool {
    aims_at(event, "input:not([type=checkbox]), textarea")
}

/// Whether a click came from a finger or a mouse, and not from a key or assistive technology.
pub fn follows_pointer(click: &MouseEvent) -> bool {
    click.detail() > 0 && last_within(CLICK_MS, click).is_some()
}

/// Whether a press is the second half of a double click or tap, or is on an element marked
/// `data-settling`. Buttons that are meant to be pressed repeatedly have `data-rapid`.
pub fn is_accidental_click(press: &MouseEvent) -> bool {
    // On iOS `detail` is always 1, so taps are counted here.
    let second_tap = follows_pointer(press) && LAST.get().is_some_and(|it| it.is_second_tap);
    let repeated = (press.detail() == 2 || second_tap) && !aims_at(press, "[data-rapid]");
    // Enter in a field clicks its form's submit button, and that click is intended.
    repeated || (aims_at(press, "[data-settling]") && !aims_at(press, "[type=submit]"))
}

/// Stops accidental clicks, and the repeats of a held key, before they reach any control.
pub fn ignore_accidental_clicks(event: &Event) {
    let held = |key: &KeyboardEvent| key.repeat() && matches!(key.key().as_str(), "Enter" | " ");
    let is_accidental = match event.type_().as_str() {
        "click" => event.dyn_ref().is_some_and(is_accidental_click),
        "keydown" => event.dyn_ref().is_some_and(held),
        kind => return note_pointer(event.unchecked_ref(), kind == "pointerdown"),
    };
    if is_accidental && aims_at(event, "button, a, summary") {
        event.prevent_default();
        event.stop_propagation();
    }
}

fn note_pointer(pointer: &PointerEvent, going_down: bool) {
    let (x, y) = (pointer.client_x(), pointer.client_y());
    let near = |last: Contact| last.x.abs_diff(x).max(last.y.abs_diff(y)) < DOUBLE_TAP_PX;
    let is_second_tap = match going_down {
        true => {
            let first = last_within(DOUBLE_TAP_MS, pointer).filter(|it| !it.is_second_tap);
            pointer.pointer_type() == "touch" && first.is_some_and(near)
        }
        false => LAST.get().is_some_and(|last| last.is_second_tap),
    };
    LAST.set(Some(Contact {
        at: pointer.time_stamp(),
        x,
        y,
        is_second_tap,
    }));
}

/// The digit or letter for a key press, in lower case. The top row always gives digits, and a
/// non-Latin keyboard gives the letter at the same position on QWERTY.
pub fn character(key: &KeyboardEvent) -> Option<char> {
    let (typed, code) = (key.key(), key.code());
    let by_place = code.strip_prefix("Digit");
    let by_place = by_place.or(code.strip_prefix("Key").filter(|_| !typed.is_ascii()));
    match by_place.unwrap_or(&typed).as_bytes() {
        [byte] => Some(byte.to_ascii_lowercase().into()),
        _ => None,
    }
}
