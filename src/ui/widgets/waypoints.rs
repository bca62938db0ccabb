//! The pages between pages: waiting, and dead ends.

use yew::prelude::*;

use super::{Frame, heading};
use crate::ui::platform::page;
use crate::ui::route::{Route, link};
use crate::ui::theme::scoped;

fn waypoint(title: &'static str, text: &str, ways_out: Html) -> Html {
    html! {
        <Frame {title}>
            <div class={classes!("sheet", "stack", scoped(include_str!("waypoints.css")))}>
                <div class="emblem" />
                {heading("", title)}
                <p>{text}</p>
                {ways_out}
            </div>
        </Frame>
    }
}

pub fn dead_end(title: &'static str, text: &str, ways_out: Html) -> Html {
    let ways_out = html! {
        <div class="actions">{ways_out}{link(Route::Landing, "button", "Back to the start")}</div>
    };
    waypoint(title, text, ways_out)
}

pub fn not_found() -> Html {
    dead_end(
        "A red herring",
        "We have dusted this address for prints and questioned the neighbours. \
         There is no such page, and nobody saw it leave.",
        link(Route::Detectives, "button primary", "Ask a detective"),
    )
}

/// What is pre-rendered for a page that depends on the player's link, date or saves.
pub fn waiting() -> Html {
    waypoint(
        "One moment",
        "The file is on its way up from the archives.",
        Html::default(),
    )
}

/// Waits for the whole site to arrive and take over.
#[component]
pub fn Fetching() -> Html {
    use_effect_with((), |()| page::ask_for_whole_site());
    waiting()
}
