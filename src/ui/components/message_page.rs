//! Pages that only show a message, such as "please wait" or "not found".

use stylist::yew::use_style;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::controls::button;
use super::{Frame, heading, link};
use crate::ui::platform::{address, boot};
use crate::ui::route::Route;

#[derive(PartialEq, Properties)]
struct Props {
    title: &'static str,
    text: String,
    #[prop_or_default]
    children: Html,
}

#[component]
fn MessagePage(props: &Props) -> Html {
    let style = use_style(include_str!("message_page.css"));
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

/// The page to show when a lazy part fails to download.
pub fn download_failed(retry: Callback<()>) -> Html {
    let try_again = move |_| {
        let (retry, path) = (retry.clone(), address::path());
        spawn_local(async move {
            // The parts of two releases are incompatible, so a new release needs a reload.
            match boot::is_release_gone().await && address::path() == path {
                true => address::reload(),
                false => retry.emit(()),
            }
        });
    };
    dead_end(
        "The trail has gone cold",
        "This page could not be downloaded. Check your connection.",
        button("button primary", "Try again", try_again.into()),
    )
}

/// Shown while a page loads. It is also pre-rendered for pages that depend on the player's data.
pub fn waiting() -> Html {
    html! { <MessagePage title="One moment" text="The file is on its way up from the archives." /> }
}
