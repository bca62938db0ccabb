//! Files and text that are dropped or pasted on the page.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::intake::Input;
use crate::ui::hooks::{Source, use_event};
use crate::ui::platform::{dropped, input};

/// Listens for drops and pastes anywhere on the page.
#[hook]
pub fn use_drops(on_input: Callback<Input>) {
    let on_event = move |event: Event| {
        let Some(data) = dropped::data(&event) else {
            return;
        };
        // A spreadsheet copies a picture of its cells too, so in a paste the text comes first.
        let is_paste = event.type_() == "paste";
        let text = dropped::text(&data).filter(|_| is_paste || !dropped::has_files(&data));
        let for_a_field = input::is_typing(&event) && !input::aims_at(&event, "[data-intake]");
        if for_a_field && (text.is_some() || !dropped::has_files(&data)) {
            return;
        }
        event.prevent_default();
        if let Some(text) = text.filter(|_| event.type_() != "dragover") {
            on_input.emit(Input::Text(text));
        } else if event.type_() != "dragover" && dropped::has_files(&data) {
            let (files, on_input) = (dropped::files(&data), on_input.clone());
            spawn_local(async move { on_input.emit(Input::Files(files.await)) });
        }
    };
    use_event(
        Source::Document,
        &["dragover", "drop", "paste"],
        on_event.into(),
    );
}
