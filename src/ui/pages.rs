//! Which component draws which route.

use yew::prelude::*;

use super::route::Route;
use super::sleuth::{Daily, DetectiveList, DetectivePage, HowToPlay, Landing, Play};
use super::widgets::{Fetching, not_found};
use super::{qwetht, records, shelf, simon, smoothie, workshop};

/// Sleuth's own pages. Any other sends for the whole site.
pub fn starter(route: Route) -> Html {
    match route {
        Route::Landing => html! { <Landing /> },
        Route::HowToPlay => html! { <HowToPlay /> },
        Route::Detectives => html! { <DetectiveList /> },
        Route::Detective(slug) => html! { <DetectivePage {slug} /> },
        Route::Play => html! { <Play /> },
        Route::Daily => html! { <Daily /> },
        Route::NotFound => not_found(),
        _ => html! { <Fetching /> },
    }
}

pub fn whole(route: Route) -> Html {
    match route {
        Route::Records => html! { <records::RecordsPage /> },
        Route::Workshop => html! { <workshop::WorkshopPage /> },
        Route::Games => shelf::shelf(),
        Route::Simon => html! { <simon::SimonPage /> },
        Route::Smoothie => html! { <smoothie::SmoothiePage /> },
        Route::Qwetht => html! { <qwetht::QwethtPage /> },
        route => starter(route),
    }
}
