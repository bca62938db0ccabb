use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::ui::hooks::{Source, use_event};
use crate::ui::platform::input;
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The keys to listen for, in lower case.
    pub keys: &'static str,
    /// Receives the key's position in `keys`.
    pub on_press: Callback<usize>,
}

/// Listens for these keys, unless they are switched off, held down, or meant for something else.
#[component]
pub fn Shortcuts(props: &Props) -> Html {
    let store = use_store();
    let listening = store.settings.shortcuts && !store.paused();
    let (keys, on_press) = (props.keys, props.on_press.clone());
    let on_key = move |event: Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|_| listening) else {
            return;
        };
        let modified = key.ctrl_key() || key.alt_key() || key.meta_key();
        if let Some(position) = input::character(key).and_then(|it| keys.find(it))
            && !(modified || key.repeat() || input::is_typing(&event))
        {
            // Otherwise a focused drop-down list would take the letter as a choice.
            event.prevent_default();
            on_press.emit(position);
        }
    };
    use_event(Source::Document, &["keydown"], on_key.into());
    Html::default()
}
