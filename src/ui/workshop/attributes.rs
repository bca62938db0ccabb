use yew::prelude::*;

use super::handle::WorkshopHandle;
use crate::deck::{ATTRIBUTES, Attribute};
use crate::profile::{Draft, Removal};
use crate::ui::components::Icon;
use crate::ui::components::controls::{checkbox, text_input};

pub fn attributes(state: &WorkshopHandle, draft: &Draft) -> Html {
    let count = draft.attributes.len();
    let row = |(at, attribute): (usize, &Attribute)| {
        let rename = state
            .editing(move |draft, name| _ = draft.attributes.get_mut(at).map(|it| it.name = name));
        let reverse = state.editing(move |draft, on| {
            _ = draft.attributes.get_mut(at).map(|it| it.lowest_wins = on)
        });
        html! {
            <div class="attribute" role="group" aria-label={attribute.name.clone()}>
                {text_input(&format!("Attribute {} name", at + 1), &attribute.name, rename)}
                {checkbox("Lowest wins", attribute.lowest_wins, reverse)}
                <button type="button" class="icon-button"
                    aria-label={format!("Remove attribute {}", attribute.name)}
                    disabled={count <= *ATTRIBUTES.start()}
                    onclick={state.removing(Removal::Attribute(at))}>
                    {Icon::CLOSE.draw()}
                </button>
            </div>
        }
    };
    html! {
        <div class="attributes">
            {for draft.attributes.iter().enumerate().map(row)}
            <button type="button" class="button" disabled={count >= *ATTRIBUTES.end()}
                onclick={state.editing(|draft, _| draft.add_attribute())}>
                {"Add an attribute"}
            </button>
        </div>
    }
}
