//! Pages that only have something to say: please wait, or this leads nowhere.

use stylist::yew::use_style;
use yew::prelude::*;

use super::{Frame, heading, link};
use crate::ui::route::Route;
use crate::ui::sheet;

#[derive(PartialEq, Properties)]
struct Props {
    title: &'static str,
    text: String,
    #[prop_or_default]
    children: Html,
}

#[component]
fn MessagePage(props: &Props) -> Html {
    let style = use_style(sheet!("components/message_page.css"));
    html! {
        <Frame title={props.title}>
            <div class={classes!("sheet", "stack", style)}>
                <div class="emblem" />
                {heading("", props.title)}
                <p>{&props.text}</p>
                {props.children.clone()}
            </div>
        </Frame>
    }
}

pub fn dead_end(title: &'static str, text: &str, ways_out: Html) -> Html {
    html! {
        <MessagePage {title} text={text.to_owned()}>
            <div class="actions">
                {ways_out}
                {link(Route::Landing, "button", "Back to the start")}
            </div>
        </MessagePage>
    }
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
    html! { <MessagePage title="One moment" text="The file is on its way up from the archives." /> }
}
