//! The site's eight apps. Each is a bundle of its own, and the linker leaves out what it does not
//! name here.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;
use yew_router::prelude::*;

use super::components::{Routing, not_found};
use super::effects::Voice;
use super::online::OnlinePage;
use super::pages::{
    Daily, DetectiveList, DetectivePage, HowToPlay, Landing, MoreGames, PastCases, Play, Print,
    RecordsPage,
};
use super::platform::{address, boot};
use super::qwetht::QwethtPage;
use super::route::{Address, App, Route, plain_path};
use super::simon::SimonPage;
use super::smoothie::SmoothiePage;
use super::store::StoreProvider;
use super::workshop::WorkshopPage;
use crate::deck::Deck;
use crate::rules::sleuth::{classic, wits};
use crate::rules::{qwetht::Qwetht, simon::Simon, smoothie::Smoothie};
use crate::store::{online::Online, sleuth::Sleuth, wits::Wits, workshop::WorkshopState};

/// The classic game, and the pages around it.
pub fn sleuth(deck: Rc<Deck>, router: impl FnOnce(Html) -> Html) -> Html {
    let pages = html! { <Pages app={App::Sleuth} render={sleuth_page} /> };
    with_store(<Sleuth>::new(deck), router(pages))
}

/// Battle of Wits, with the Daily Case.
pub fn wits(deck: Rc<Deck>, router: impl FnOnce(Html) -> Html) -> Html {
    let pages = html! { <Pages app={App::Wits} render={wits_page} /> };
    with_store(Wits::new(deck), router(pages))
}

/// Rooms, and both games as they are played in one. The server sends the deck.
pub fn online(router: impl FnOnce(Html) -> Html) -> Html {
    let pages = html! { <Pages app={App::Online} render={online_page} /> };
    with_store(Online::default(), router(pages))
}

/// The casebook, the Daily Case's calendar and the cards to print.
pub fn records(deck: Rc<Deck>, router: impl FnOnce(Html) -> Html) -> Html {
    let pages = html! { <Pages app={App::Records} render={records_page} /> };
    with_store(<Sleuth>::new(deck), router(pages))
}

pub fn workshop(deck: Rc<Deck>, router: impl FnOnce(Html) -> Html) -> Html {
    let pages = html! { <Pages app={App::Workshop} render={workshop_page} /> };
    with_store(WorkshopState::new(deck), router(pages))
}

pub fn simon() -> Html {
    with_store(Simon::default(), at(Route::Simon, html! { <SimonPage /> }))
}

pub fn smoothie() -> Html {
    with_store(
        Smoothie::default(),
        at(Route::Smoothie, html! { <SmoothiePage /> }),
    )
}

pub fn qwetht() -> Html {
    with_store(
        Qwetht::default(),
        at(Route::Qwetht, html! { <QwethtPage /> }),
    )
}

#[derive(PartialEq, Properties)]
struct PagesProps {
    app: App,
    render: Callback<Route, Html>,
}

#[component]
fn Pages(props: &PagesProps) -> Html {
    let navigator = use_navigator();
    let root = navigator.as_ref().and_then(Navigator::basename);
    let pathname = use_location().map(|at| plain_path(at.path(), root).to_owned());
    let push = use_callback(navigator, |to: Address, navigator| {
        if let Some(navigator) = navigator {
            _ = navigator.push_with_query(&to.route, &to.query);
        }
    });
    use_effect(address::keep_reloadable);
    let page = props.render.clone();
    let render = move |route: Route| at(route.clone(), page.emit(route));
    html! {
        <ContextProvider<Routing> context={Routing { app: props.app, push }}>
            <Switch<Route> {render} {pathname} />
        </ContextProvider<Routing>>
    }
}

fn sleuth_page(route: Route) -> Html {
    match route {
        Route::Landing => html! { <Landing /> },
        Route::HowToPlay => html! { <HowToPlay /> },
        Route::Detectives => html! { <DetectiveList /> },
        Route::Detective { slug } => html! { <DetectivePage {slug} /> },
        Route::Play => html! { <Play<classic::Game> /> },
        Route::Games => html! { <MoreGames /> },
        // The other apps have files of their own, so one gets here only if the host lacks them.
        Route::Wits | Route::Daily | Route::Calendar | Route::Records | Route::Print => not_found(),
        Route::Workshop | Route::Simon | Route::Smoothie | Route::Qwetht => not_found(),
        Route::Online | Route::NotFound => not_found(),
    }
}

fn wits_page(route: Route) -> Html {
    match route {
        Route::Wits => html! { <Play<wits::Game> /> },
        Route::Daily => html! { <Daily /> },
        _ => not_found(),
    }
}

fn online_page(route: Route) -> Html {
    match route {
        Route::Online => html! { <OnlinePage /> },
        _ => not_found(),
    }
}

fn workshop_page(route: Route) -> Html {
    match route {
        Route::Workshop => html! { <WorkshopPage /> },
        _ => not_found(),
    }
}

fn records_page(route: Route) -> Html {
    match route {
        Route::Records => html! { <RecordsPage /> },
        Route::Calendar => html! { <PastCases /> },
        Route::Print => html! { <Print /> },
        _ => not_found(),
    }
}

/// Tells the header which page this is.
fn at(route: Route, page: Html) -> Html {
    html! { <ContextProvider<Route> context={route}>{page}</ContextProvider<Route>> }
}

fn with_store<G: Voice>(game: G, pages: Html) -> Html {
    html! { <StoreProvider<G> {game}>{pages}</StoreProvider<G>> }
}

#[derive(PartialEq, Properties)]
pub struct RootProps {
    pub app: Html,
}

#[component]
pub fn Root(props: &RootProps) -> Html {
    use_effect_with((), |()| boot::signal_ready());
    html! {
        <>
            {props.app.clone()}
            // It outlives every page, since a screen reader hears only a region that was there.
            <div id="announcer" class="visually-hidden" role="log" aria-label="Commentary"
                aria-live="polite" />
        </>
    }
}

fn mount(app: Html) {
    let render = || {
        yew::Renderer::<Root>::with_root_and_props(boot::clear_page(), RootProps { app }).render();
    };
    // Starting the wasm has been work enough for one task, and a press may be waiting.
    Timeout::new(0, render).forget();
}

fn browser_router(pages: Html) -> Html {
    html! { <BrowserRouter>{pages}</BrowserRouter> }
}

/// Runs the classic game, and the pages around it.
pub fn mount_sleuth() {
    mount(sleuth(boot::site_deck(), browser_router));
}

/// Runs Battle of Wits.
pub fn mount_wits() {
    mount(wits(boot::site_deck(), browser_router));
}

/// Runs online play.
pub fn mount_online() {
    mount(online(browser_router));
}

/// Runs the casebook.
pub fn mount_records() {
    mount(records(boot::site_deck(), browser_router));
}

/// Runs the workshop.
pub fn mount_workshop() {
    mount(workshop(boot::site_deck(), browser_router));
}

/// Runs Simon.
pub fn mount_simon() {
    mount(simon());
}

/// Runs Smoothie Moves.
pub fn mount_smoothie() {
    mount(smoothie());
}

/// Runs QWETHT.
pub fn mount_qwetht() {
    mount(qwetht());
}
