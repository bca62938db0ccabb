//! Draws every page natively, from the same components that run in the browser.

use std::error::Error;
use std::rc::Rc;

use stylist::manager::{StyleManager, render_static};
use tokio::runtime::{Builder, Runtime};
use tokio::task::LocalSet;
use yew::LocalServerRenderer;
use yew::prelude::*;
use yew_router::history::{AnyHistory, MemoryHistory};
use yew_router::prelude::*;

use super::app::Pages;
use super::components::Frame;
use super::platform::address::RELEASE_MARK;
use super::route::Route;
use super::store::StoreProvider;
use crate::deck::Deck;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// One route, as it looks before the wasm arrives.
pub struct Page {
    /// The page's folder in the site, with no slash at either end. `None` for the 404 page.
    pub folder: Option<String>,
    /// For the tab and for link previews.
    pub title: String,
    /// For search engines and link previews.
    pub description: String,
    /// The contents of the app's root element.
    pub html: String,
    /// A `<style>` element for each component style sheet that the page uses.
    pub styles: String,
}

/// Every page of this release.
pub fn pages(deck: Deck, release: &str) -> Result<Vec<Page>> {
    let (deck, runtime) = (Rc::new(deck), Builder::new_current_thread().build()?);
    let fixed = Route::routes().into_iter().filter(|it| !it.contains(':'));
    let slugs = deck.detectives().iter().map(|card| card.slug.clone());
    let routes =
        (fixed.filter_map(Route::recognize)).chain(slugs.map(|slug| Route::Detective { slug }));
    routes
        .map(|route| page(&runtime, &deck, &route, release))
        .collect()
}

fn page(runtime: &Runtime, deck: &Rc<Deck>, route: &Route, release: &str) -> Result<Page> {
    let path = route.to_path();
    let history = AnyHistory::from(MemoryHistory::with_entries([path.clone()]));
    let app = html! {
        <Router {history}>
            <StoreProvider {deck}>
                <Pages />
            </StoreProvider>
        </Router>
    };
    let (html, styles) = render(runtime, app)?;
    let (title, description) = describe(deck, route);
    Ok(Page {
        folder: match route {
            Route::NotFound => None,
            Route::Detective { slug } => Some(format!("detectives/{slug}")),
            _ => Some(path.trim_matches('/').to_owned()),
        },
        title: Frame::full_title(title),
        description: description.to_owned(),
        html: html.replace(RELEASE_MARK, release),
        styles,
    })
}

#[derive(PartialEq, Properties)]
struct RootProps {
    app: Html,
}

#[component]
fn Root(RootProps { app }: &RootProps) -> Html {
    app.clone()
}

/// The app's markup, and its styles.
fn render(runtime: &Runtime, app: Html) -> Result<(String, String)> {
    let (writer, reader) = render_static();
    let manager = StyleManager::builder().writer(writer).build()?;
    // stylist's own provider would add a copy of every sheet to the page, for hydration.
    let app = html! {
        <ContextProvider<StyleManager> context={manager}>{app}</ContextProvider<StyleManager>>
    };
    let renderer = LocalServerRenderer::<Root>::with_props(RootProps { app }).hydratable(false);
    let html = LocalSet::new().block_on(runtime, renderer.render());
    let mut styles = String::new();
    reader.read_style_data().write_static_markup(&mut styles)?;
    Ok((html, styles))
}

fn describe<'a>(deck: &'a Deck, route: &'a Route) -> (&'a str, &'a str) {
    match route {
        Route::Landing => (
            "",
            "Call your best number, or read your rival and unmask their card, in two free card \
             games of fiction’s great detectives.",
        ),
        Route::HowToPlay => (
            "How to Play",
            "The rules of both games, and how to think like a detective.",
        ),
        Route::Detectives => (
            "Detectives",
            "Meet every detective in the deck: their portraits, their lives and their numbers.",
        ),
        Route::Detective { slug } => {
            let card = deck.detectives().iter().find(|card| card.slug == *slug);
            let (name, life) = card.map_or(("", ""), |card| (&card.name, &card.biography));
            let unwritten = "A detective in Sleuth’s deck.";
            (name, if life.is_empty() { unwritten } else { life })
        }
        Route::Play => (
            "Play",
            "A deal of Sleuth is waiting for you. Can you take every card?",
        ),
        Route::Wits => (
            "Battle of Wits",
            "One card lies face down, and the call is a clue. Can you name it?",
        ),
        Route::Daily => (
            "Daily Case",
            "One Battle of Wits for everyone, every day. Can you beat par?",
        ),
        Route::Online => (
            "Play online",
            "A seat is waiting for you at a table of Sleuth. There is no account to make.",
        ),
        Route::Calendar => (
            "Past cases",
            "Every Daily Case so far. Play any that you missed.",
        ),
        Route::Records => (
            "Records",
            "Your rank, your rivals and your detectives, kept on your own device.",
        ),
        Route::Print => (
            "Print and play",
            "The whole deck, nine cards to a page, ready to cut out.",
        ),
        Route::Workshop => (
            "Workshop",
            "Turn a spreadsheet into a deck of anything at all, then play, share or print it.",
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
