use yew::prelude::*;

use super::bench::Bench;
use crate::deck::{ATTRIBUTES, Attribute};
use crate::profile::{Draft, Removal};
use crate::ui::widgets::Icon;
use crate::ui::widgets::controls::{checkbox, text_input};

pub fn attributes(bench: &Bench, draft: &Draft) -> Html {
    let count = draft.attributes.len();
    let row = |(at, attribute): (usize, &Attribute)| {
        let rename = bench
            .editing(move |draft, name| _ = draft.attributes.get_mut(at).map(|it| it.name = name));
        let reverse = bench.editing(move |draft, on| {
            _ = draft.attributes.get_mut(at).map(|it| it.lowest_wins = on)
        });
        html! {
            <div class="attribute" role="group" aria-label={attribute.name.clone()}>
                {text_input(&format!("Attribute {} name", at + 1), &attribute.name, rename)}
                {checkbox("Lowest wins", attribute.lowest_wins, reverse)}
                <button type="button" class="icon-button" aria-label={format!("Remove attribute {}", attribute.name)}
                    disabled={count <= *ATTRIBUTES.start()}
                    onclick={bench.callback(move |bench, _| bench.remove(Removal::Attribute(at)))}>
                    {Icon::CLOSE.draw()}
                </button>
            </div>
        }
    };
    html! {
        <div class="attributes">
            {for draft.attributes.iter().enumerate().map(row)}
            <button type="button" class="button" disabled={count >= *ATTRIBUTES.end()}
                onclick={bench.editing(|draft, _| draft.add_attribute())}>{"Add an attribute"}</button>
        </div>
    }
}
