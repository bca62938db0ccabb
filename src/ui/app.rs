//! The app: a router, the store, and a page for each route.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use yew_router::prelude::*;

use super::hooks::{Source, use_change, use_event, use_loaded, use_reconnections};
use super::i18n::download::{self, Translation};
use super::i18n::{self, t};
use super::lazy::NotDownloaded;
use super::platform::{address, boot, document, focus, language};
use super::route::{Route, use_here};
use super::store::{Store, StoreProvider, use_store};
use super::switch::{self, switch, use_prefetch};
use crate::deck::Deck;
use crate::messages::message;
use crate::store::{Action, Setting};

/// Runs the app in place of the pre-rendered page.
pub fn start() {
    download::start();
    address::remove_language();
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
    use_effect_with((), |()| boot::signal("sleuth:ready"));
    html! {
        <BrowserRouter>
            <StoreProvider {deck}>
                <Translated />
            </StoreProvider>
        </BrowserRouter>
    }
}

/// The pages, drawn afresh whenever the words for a newly chosen language have arrived.
#[component]
fn Translated() -> Html {
    let (store, shown) = (use_store(), use_state(i18n::language));
    let wanted = store
        .settings
        .language
        .as_ref()
        .filter(|tag| **tag != *shown);
    let wanted = wanted.and_then(|tag| language::all().into_iter().find(|it| it.tag == *tag));
    let show = shown.setter();
    // A choice that is made while this tab's Settings are closed was made in another tab.
    let (is_chosen_here, tries) = (store.shows_settings, use_reconnections());
    let arrived = use_loaded(wanted.zip(Some(tries)), async move |(language, _)| {
        let translation = Translation::download(language).await;
        translation.map_err(|NotDownloaded| is_chosen_here)
    });
    use_effect_with(arrived, move |arrived| match arrived.clone() {
        Some(Ok(translation)) => {
            translation.apply();
            address::update_router();
            show.set(i18n::language());
        }
        Some(Err(is_chosen_here)) => spawn_local(report_failure(store, is_chosen_here)),
        None => {}
    });
    use_change((*shown).clone(), || _ = focus::move_to("dialog select"));
    html! { <Pages key={shown.as_str()} /> }
}

async fn report_failure(store: Store, is_chosen_here: bool) {
    // A choice that was made in another tab stands, though this one cannot follow it yet.
    if is_chosen_here {
        if boot::is_release_gone().await {
            return address::reload();
        }
        store.dispatch(Action::Set(Setting::Language(i18n::language())));
        store.dispatch(Action::ShowSettings(false));
    }
    store.dispatch(Action::Notify(message!("settings-language-not-downloaded")));
}

#[component]
pub fn Pages() -> Html {
    let pathname = use_here().to_path();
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
            <div id="announcer" class="visually-hidden" role="log"
                aria-label={t!("frame-commentary")} aria-live="polite" />
        </>
    }
}
