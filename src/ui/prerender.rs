//! Draws every page natively, from the same components that run in the browser.

use tokio::runtime::{Builder, Runtime};
use tokio::task::LocalSet;
use yew::LocalServerRenderer;
use yew::prelude::*;
use yew_router::history::{AnyHistory, MemoryHistory};
use yew_router::prelude::*;

use super::app::{Shell, Site};
use super::platform::page::RELEASE_MARK;
use super::route::{Address, PATHS, Route};
use super::theme::take_used_css;
use super::widgets::Frame;

/// One route, as it looks before the wasm arrives.
pub struct Page {
    /// Where it lies under the site's root, without slashes at either end; `None` for the 404 page.
    pub folder: Option<String>,
    /// For the tab and for link previews.
    pub title: String,
    /// For search engines and link previews.
    pub description: String,
    /// Whether the starter bundle can run it.
    pub in_starter: bool,
    /// The contents of the app's root element.
    pub html: String,
    /// The component styles that it uses.
    pub css: String,
}

#[derive(PartialEq, Properties)]
struct Props {
    site: Site,
    path: String,
}

#[component]
fn AtPath(props: &Props) -> Html {
    let history = AnyHistory::from(MemoryHistory::with_entries([props.path.clone()]));
    html! { <Router {history}><Shell ..props.site.clone() /></Router> }
}

/// Every page of this release.
pub fn pages(release: &str) -> std::io::Result<Vec<Page>> {
    let runtime = Builder::new_current_thread().build()?;
    let site = Site::whole();
    let detectives = site
        .deck
        .detectives()
        .iter()
        .map(|card| Route::Detective(card.slug.clone()));
    let routes = PATHS
        .map(|(_, route)| route)
        .into_iter()
        .chain(detectives)
        .chain([Route::NotFound]);
    Ok(routes
        .map(|route| render(&runtime, &site, route, release))
        .collect())
}

/// The site's deck, in the form that the starter bundle reads.
pub fn house_deck_json() -> serde_json::Result<String> {
    serde_json::to_string(&Site::whole().deck)
}

fn render(runtime: &Runtime, site: &Site, route: Route, release: &str) -> Page {
    use Route::{Daily, Detective, Detectives, HowToPlay, Landing, NotFound, Play};

    let path = Address::from(route.clone()).to_path();
    let props = Props {
        site: site.clone(),
        path: path.clone(),
    };
    let renderer = LocalServerRenderer::<AtPath>::with_props(props).hydratable(false);
    let html = LocalSet::new().block_on(runtime, renderer.render());
    let (title, description) = describe(site, &route);
    Page {
        folder: match &route {
            NotFound => None,
            Detective(slug) => Some(format!("detectives/{slug}")),
            _ => Some(path.trim_matches('/').to_owned()),
        },
        title: Frame::full_title(title),
        description: description.to_owned(),
        in_starter: matches!(
            route,
            Landing | HowToPlay | Detectives | Detective(_) | Play | Daily | NotFound
        ),
        html: html.replace(RELEASE_MARK, release),
        css: take_used_css(),
    }
}

fn describe<'a>(site: &'a Site, route: &'a Route) -> (&'a str, &'a str) {
    match route {
        Route::Landing => (
            "",
            "Call your best number and take your rival’s cards, in a free card game of fiction’s great detectives.",
        ),
        Route::HowToPlay => (
            "How to Play",
            "The rules of Sleuth in three steps, and how to think like a detective.",
        ),
        Route::Detectives => (
            "Detectives",
            "Meet every detective in the deck: their portraits, their lives and their numbers.",
        ),
        Route::Detective(slug) => {
            let card = site
                .deck
                .detectives()
                .iter()
                .find(|card| card.slug == *slug);
            let (name, life) = card.map_or(("", ""), |card| (&card.name, &card.biography));
            (
                name,
                if life.is_empty() {
                    "A detective in Sleuth’s deck."
                } else {
                    life
                },
            )
        }
        Route::Play => (
            "Play",
            "A deal of Sleuth is waiting for you. Can you take every card?",
        ),
        Route::Daily => (
            "Daily Case",
            "One deal for everyone, every day. Your first attempt counts.",
        ),
        Route::Records => (
            "Records",
            "Your rank, streaks and recent games, kept on your own device.",
        ),
        Route::Workshop => (
            "Workshop",
            "Add your own detectives, or make a whole deck, and play it.",
        ),
        Route::Games => (
            "More games",
            "Three smaller games: Simon, Smoothie Moves and QWETHT.",
        ),
        Route::Simon => (
            "Simon",
            "Watch the lamps, then play the sequence back. Twenty in a row wins.",
        ),
        Route::Smoothie => (
            "Smoothie Moves",
            "Lift the cups and find the fruity pairs. A game for ages 4 to 11.",
        ),
        Route::Qwetht => (
            "QWETHT",
            "A tiny comic quest. Do it, or run away; either may be fatal.",
        ),
        Route::NotFound => ("A red herring", "There is no page at this address."),
    }
}
