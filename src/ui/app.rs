//! The app: a router, the store, and a page for each route.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use yew_router::prelude::*;

use super::components::not_found;
use super::lazy_pages::{self, LazyPage, use_prefetch};
use super::pages::{Landing, Play};
use super::platform::{address, boot};
use super::route::{Route, use_here};
use super::store::StoreProvider;
use crate::deck::Deck;
use crate::store::ClassicView;

/// Runs the app in place of the pre-rendered page.
pub fn start() {
    spawn_local(async {
        // The pre-rendered page stays until this route can be drawn. `LazyPage` reports a failure.
        _ = lazy_pages::load(Route::at_path(&address::path(), &address::root())).await;
        let deck = boot::site_deck();
        yew::Renderer::<App>::with_root_and_props(boot::clear_page(), Props { deck }).render();
    });
}

#[derive(PartialEq, Properties)]
struct Props {
    deck: Rc<Deck>,
}

#[component]
fn App(Props { deck }: &Props) -> Html {
    use_effect_with((), |()| boot::signal_ready());
    html! {
        <BrowserRouter>
            <StoreProvider {deck}>
                <Pages />
            </StoreProvider>
        </BrowserRouter>
    }
}

#[component]
pub fn Pages() -> Html {
    let pathname = use_here().to_path();
    use_effect(address::keep_reloadable);
    use_prefetch();
    html! {
        <>
            <Switch<Route> render={switch} {pathname} />
            // Outlives every page, because screen readers follow only an existing live region.
            <div id="announcer" class="visually-hidden" role="log" aria-label="Commentary"
                aria-live="polite" />
        </>
    }
}

fn switch(route: Route) -> Html {
    match route {
        Route::Landing => html! { <Landing /> },
        Route::Play => html! { <Play<ClassicView> /> },
        Route::NotFound => not_found(),
        // The other pages are lazy, so that they do not delay the first move.
        route => html! { <LazyPage {route} /> },
    }
}
