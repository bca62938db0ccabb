//! Which page each route shows, and the download of its code and its words.

use futures::FutureExt;
use futures::future::join3;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use yew_router::Routable;

use super::casebook;
use super::components::{download_failed, not_found, waiting};
use super::hooks::{Source, use_event, use_loaded, use_timer};
use super::i18n::{self, download};
use super::lazy::{NotDownloaded, lazy};
use super::online::OnlinePage;
use super::pages::{
    CasePage, Cases, Daily, Decks, DetectiveList, DetectivePage, HowToPlay, Landing, Learn,
    MoreGames, PastCases, Play, Print, RecordsPage,
};
use super::platform::{address, input};
use super::qwetht::QwethtPage;
use super::route::{Route, use_here};
use super::simon::SimonPage;
use super::small_game::SmallGameProvider;
use super::smoothie::SmoothiePage;
use super::store::use_store;
use super::workshop::WorkshopPage;
use crate::rules::{qwetht::Qwetht, simon::Simon, smoothie::Smoothie};
use crate::store::{Action, ClassicView, WitsView};

pub fn switch(route: Route) -> Html {
    // The key keeps one page's failed download from being shown on a later visit.
    let key = route.to_path();
    html! { <Page {key} {route} /> }
}

/// The landing page and the classic game are always here. The rest are lazy, so that they do not
/// delay the first move.
pub async fn page(route: Route) -> Result<Html, NotDownloaded> {
    let cases = async {
        match needs_casebook(&route) {
            true => casebook::load().await,
            false => Ok(()),
        }
    };
    let (words, cases, page) =
        join3(download::load(features(&route)), cases, code(route.clone())).await;
    words.and(cases).and(page)
}

fn needs_casebook(route: &Route) -> bool {
    matches!(route, Route::Daily | Route::Cases | Route::Case { .. })
}

/// The lazy catalogue files that a page needs.
fn features(route: &Route) -> &'static [&'static str] {
    match route {
        Route::Landing | Route::Play | Route::NotFound => &[],
        Route::HowToPlay
        | Route::Detectives
        | Route::Detective { .. }
        | Route::Decks
        | Route::Games => &["guide"],
        Route::Wits | Route::Learn => &["wits"],
        Route::Daily => &["crimes", "daily", "mystery", "scenes", "suspects", "wits"],
        Route::Cases => &["cases", "mystery"],
        Route::Case { .. } => &["cases", "mystery", "scenes", "suspects", "wits"],
        Route::Online => &["online", "wits"],
        Route::Records => &["records", "scores"],
        Route::Calendar => &["daily"],
        Route::Print => &["print"],
        Route::Workshop => &["deck", "import", "workshop"],
        Route::Simon => &["scores", "simon"],
        Route::Smoothie => &["scores", "smoothie"],
        Route::Qwetht => &["qwetht", "scores"],
    }
}

async fn code(route: Route) -> Result<Html, NotDownloaded> {
    match route {
        Route::Landing => Ok(html! { <Landing /> }),
        Route::Play => Ok(html! { <Play<ClassicView> /> }),
        Route::NotFound => Ok(not_found()),
        Route::HowToPlay => how_to_play().await,
        Route::Detectives => detectives().await,
        Route::Detective { slug } => detective(slug).await,
        Route::Decks => decks().await,
        Route::Games => more_games().await,
        Route::Wits => wits().await,
        Route::Learn => learn().await,
        Route::Daily => daily().await,
        Route::Cases => cases().await,
        Route::Case { slug } => case(slug).await,
        Route::Online => online().await,
        Route::Records => records().await,
        Route::Calendar => calendar().await,
        Route::Print => print().await,
        Route::Workshop => workshop().await,
        Route::Simon => simon().await,
        Route::Smoothie => smoothie().await,
        Route::Qwetht => qwetht().await,
    }
}

lazy! {
    #[part(guide)]
    fn how_to_play() -> Html { html! { <HowToPlay /> } }
    #[part(guide)]
    fn detectives() -> Html { html! { <DetectiveList /> } }
    #[part(guide)]
    fn detective(slug: String) -> Html { html! { <DetectivePage {slug} /> } }
    #[part(guide)]
    fn decks() -> Html { html! { <Decks /> } }
    #[part(guide)]
    fn more_games() -> Html { html! { <MoreGames /> } }
    #[part(wits)]
    fn wits() -> Html { html! { <Play<WitsView> /> } }
    #[part(wits)]
    fn learn() -> Html { html! { <Learn /> } }
    #[part(cases)]
    fn daily() -> Html { html! { <Daily /> } }
    #[part(cases)]
    fn cases() -> Html { html! { <Cases /> } }
    #[part(cases)]
    fn case(slug: String) -> Html { html! { <CasePage {slug} /> } }
    #[part(online)]
    fn online() -> Html { html! { <OnlinePage /> } }
    #[part(records)]
    fn records() -> Html { html! { <RecordsPage /> } }
    #[part(records)]
    fn calendar() -> Html { html! { <PastCases /> } }
    #[part(records)]
    fn print() -> Html { html! { <Print /> } }
    #[part(workshop)]
    fn workshop() -> Html { html! { <WorkshopPage /> } }
    #[part(simon)]
    fn simon() -> Html {
        html! { <SmallGameProvider<Simon>><SimonPage /></SmallGameProvider<Simon>> }
    }
    #[part(smoothie)]
    fn smoothie() -> Html {
        html! { <SmallGameProvider<Smoothie>><SmoothiePage /></SmallGameProvider<Smoothie>> }
    }
    #[part(qwetht)]
    fn qwetht() -> Html {
        html! { <SmallGameProvider<Qwetht>><QwethtPage /></SmallGameProvider<Qwetht>> }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    route: Route,
}

/// A page whose code is here is drawn at once. Any other shows a message until its code arrives.
#[component]
fn Page(Props { route }: &Props) -> Html {
    // This runs before the next page's effects, which may raise notices. A change of language also
    // replaces this component, but is not a change of page.
    let (dispatch, language) = (use_store().dispatcher(), i18n::language());
    use_effect_with((), move |()| {
        move || {
            if language == i18n::language() {
                dispatch.emit(Action::PageChanged);
            }
        }
    });
    let ready = use_memo(route.clone(), |route| {
        let has_cases = !needs_casebook(route) || casebook::is_loaded();
        (has_cases && download::has(features(route))).then(|| code(route.clone()).now_or_never())?
    });
    let tries = use_state(|| 0_u32);
    let attempt = ready.is_none().then(|| (route.clone(), *tries));
    let downloaded = use_loaded(attempt, |(route, _)| page(route));
    match (*ready).clone().or(downloaded) {
        Some(Ok(page)) => page,
        Some(Err(NotDownloaded)) => download_failed((move |()| tries.set(*tries + 1)).into()),
        None => waiting(),
    }
}

/// Starts a page's download when the player points at a link to it, or at any element with the
/// page's path in `data-leads-to`. A finger cannot point, so the landing page does not wait for
/// that: it fetches the Daily Case, whose parts are most of Battle of Wits and the Casebook too.
#[hook]
pub fn use_prefetch() {
    let last = use_mut_ref(|| None);
    let prefetch = Callback::from(move |route: Route| {
        if last.replace(Some(route.clone())).as_ref() != Some(&route) {
            spawn_local(async { _ = page(route).await });
        }
    });
    let fetch_daily = prefetch.reform(|()| Route::Daily);
    let here = use_here();
    use_timer((), (here == Route::Landing).then_some(0), fetch_daily);
    let on_point = move |event: Event| {
        let path = input::closest(&event, "a[href], [data-leads-to]").and_then(|it| {
            it.get_attribute("href")
                .or(it.get_attribute("data-leads-to"))
        });
        if let Some(path) = path.as_deref().and_then(|it| it.split('?').next()) {
            prefetch.emit(Route::at_path(path, &address::root()));
        }
    };
    use_event(
        Source::Document,
        &["pointerover", "focusin"],
        on_point.into(),
    );
}
