//! The app: a router, the store, and a page for each route.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use yew_router::prelude::*;

use super::hooks::{Source, use_change, use_event};
use super::platform::{address, boot, document};
use super::route::{Route, use_here};
use super::store::{StoreProvider, use_store};
use super::switch::{self, switch, use_prefetch};
use crate::deck::Deck;
use crate::store::Action;

/// Runs the app in place of the pre-rendered page.
pub fn start() {
    spawn_local(async {
        // The pre-rendered page stays until this route can be drawn. `Page` reports a failure.
        _ = switch::page(Route::at_path(&address::path(), &address::root())).await;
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
    let (store, pathname) = (use_store(), use_here().to_path());
    use_change(pathname.clone(), move || {
        store.dispatch(Action::PageChanged)
    });
    use_event(
        Source::Window,
        &["popstate"],
        (|_| document::note_back_or_forward()).into(),
    );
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
