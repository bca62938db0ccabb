//! The pages whose code is downloaded on demand.

use std::cell::RefCell;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::components::{download_failed, waiting};
use super::hooks::{Source, use_event, use_loaded};
use super::lazy::{NotDownloaded, lazy};
use super::online::OnlinePage;
use super::pages::{
    Daily, DetectiveList, DetectivePage, HowToPlay, MoreGames, PastCases, Play, Print, RecordsPage,
};
use super::platform::{address, input};
use super::qwetht::QwethtPage;
use super::route::Route;
use super::simon::SimonPage;
use super::small_game::SmallGameProvider;
use super::smoothie::SmoothiePage;
use super::workshop::WorkshopPage;
use crate::rules::{qwetht::Qwetht, simon::Simon, smoothie::Smoothie};
use crate::store::WitsView;

lazy! {
    #[part(guide)]
    fn how_to_play() -> Html { html! { <HowToPlay /> } }
    #[part(guide)]
    fn detectives() -> Html { html! { <DetectiveList /> } }
    #[part(guide)]
    fn detective(slug: String) -> Html { html! { <DetectivePage {slug} /> } }
    #[part(guide)]
    fn more_games() -> Html { html! { <MoreGames /> } }
    #[part(wits)]
    fn wits() -> Html { html! { <Play<WitsView> /> } }
    #[part(wits)]
    fn daily() -> Html { html! { <Daily /> } }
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

thread_local! {
    /// The pages that have been downloaded. They are drawn at once, with no loading message.
    static LOADED: RefCell<Vec<(Route, Html)>> = RefCell::default();
}

fn loaded(route: &Route) -> Option<Html> {
    LOADED.with_borrow(|pages| {
        pages
            .iter()
            .find(|it| it.0 == *route)
            .map(|it| it.1.clone())
    })
}

/// Downloads a route's code, unless it is already loaded.
pub async fn load(route: Route) -> Result<(), NotDownloaded> {
    let page = match &route {
        Route::HowToPlay => how_to_play().await?,
        Route::Detectives => detectives().await?,
        Route::Detective { slug } => detective(slug.clone()).await?,
        Route::Games => more_games().await?,
        Route::Wits => wits().await?,
        Route::Daily => daily().await?,
        Route::Online => online().await?,
        Route::Records => records().await?,
        Route::Calendar => calendar().await?,
        Route::Print => print().await?,
        Route::Workshop => workshop().await?,
        Route::Simon => simon().await?,
        Route::Smoothie => smoothie().await?,
        Route::Qwetht => qwetht().await?,
        Route::Landing | Route::Play | Route::NotFound => return Ok(()),
    };
    if loaded(&route).is_none() {
        LOADED.with_borrow_mut(|pages| pages.push((route, page)));
    }
    Ok(())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn LazyPage(Props { route }: &Props) -> Html {
    let (page, tries) = (loaded(route), use_state(|| 0_u32));
    let attempt = page.is_none().then(|| (route.clone(), *tries));
    let download = use_loaded(attempt, |(route, _)| load(route));
    match (page, download) {
        (Some(page), _) => page,
        (None, Some(Err(NotDownloaded))) => {
            download_failed((move |()| tries.set(*tries + 1)).into())
        }
        (None, _) => waiting(),
    }
}

/// Starts a page's download when the player points at a link to it, or at any element with the
/// page's path in `data-leads-to`.
#[hook]
pub fn use_prefetch() {
    let on_point = |event: Event| {
        let path = input::closest(&event, "a[href], [data-leads-to]").and_then(|it| {
            it.get_attribute("href")
                .or(it.get_attribute("data-leads-to"))
        });
        if let Some(path) = path.as_deref().and_then(|it| it.split('?').next()) {
            let route = Route::at_path(path, &address::root());
            spawn_local(async { _ = load(route).await });
        }
    };
    use_event(
        Source::Document,
        &["pointerover", "focusin"],
        on_point.into(),
    );
}
