//! Everything that the player sees. A press or a timer becomes an action, the rules answer it,
//! components draw the result, and an effect saves it.

mod app;
mod decks;
mod hooks;
mod pages;
mod platform;
#[cfg(feature = "prerender")]
pub mod prerender;
mod qwetht;
mod records;
mod route;
mod shelf;
mod simon;
mod sleuth;
mod smoothie;
mod store;
mod theme;
mod widgets;
mod words;
mod workshop;

use std::rc::Rc;

use gloo::timers::callback::Timeout;

use app::{App, Site};
use platform::page;

/// Runs the whole site.
pub fn mount() {
    run(Site::whole());
}

/// Runs Sleuth's own pages, with the deck that the pre-renderer checked and put in the page.
pub fn mount_starter() {
    match serde_json::from_str(&page::embedded_deck()) {
        Ok(deck) => run(Site {
            deck: Rc::new(deck),
            pages: pages::starter,
            find_deck: None,
        }),
        Err(_) => page::ask_for_whole_site(),
    }
}

/// Browsers compile wasm as it is first called. Waking the CSS parser in a task of its own keeps
/// the first render short, and the pre-rendered page responsive meanwhile.
fn run(site: Site) {
    let render = move || {
        let app = yew::Renderer::<App>::with_root_and_props(page::take_over(), site).render();
        page::on_take_over(move || app.destroy());
    };
    theme::warm_up();
    Timeout::new(0, render).forget();
}
