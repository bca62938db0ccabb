//! Telling a press that is meant from one that is not.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

fn aims_at(event: &Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

pub fn is_typing(event: &Event) -> bool {
    aims_at(event, "input:not([type=checkbox]), textarea")
}

/// The rules refuse a repeated action, but a second click or a held key may land on whatever
/// button has taken the first one's place. Buttons meant for drumming on have `data-rapid`;
/// a third click counts again, except inside `data-deliberate`, where a slip is costly.
pub fn ignore_repeats(event: &Event) {
    let held = |key: &KeyboardEvent| key.repeat() && matches!(key.key().as_str(), "Enter" | " ");
    let repeated = match event.dyn_ref::<MouseEvent>() {
        Some(_) if event.type_() != "click" => false,
        Some(click) => match click.detail() {
            ..=1 => false,
            2 => aims_at(event, "button:not([data-rapid])"),
            _ => aims_at(event, "[data-deliberate] button"),
        },
        None => event.dyn_ref().is_some_and(held) && aims_at(event, "button"),
    };
    if repeated {
        event.prevent_default();
        event.stop_propagation();
    }
}
