//! The ways round the site. A wide header has them in a row, and a narrow one under Menu.

use yew::prelude::*;

use super::link::current_link;
use super::{Icon, link};
use crate::profile::Bookmark;
use crate::ui::route::Route;

const SECTIONS: [(Route, &str); 6] = [
    (Route::Landing, "Play"),
    (Route::HowToPlay, "How to Play"),
    (Route::Detectives, "Detectives"),
    (Route::Records, "Records"),
    (Route::Workshop, "Workshop"),
    (Route::Games, "More games"),
];

/// The first page of the part of the site that a route lies in.
pub fn section_of(route: &Route) -> Route {
    match route {
        Route::Play | Route::Wits | Route::Daily | Route::Online => Route::Landing,
        Route::Detective { .. } | Route::Print => Route::Detectives,
        Route::Calendar => Route::Records,
        Route::Simon | Route::Smoothie | Route::Qwetht => Route::Games,
        other => other.clone(),
    }
}

pub fn sections(here: &Route) -> Html {
    let item = |(route, name): (Route, &'static str)| match route {
        route if route == *here => current_link(route, "page", name),
        route if route == section_of(here) => current_link(route, "true", name),
        route => link(route, "", name),
    };
    SECTIONS.into_iter().map(item).collect()
}

pub fn resume(bookmark: Bookmark, class: &'static str) -> Html {
    let label = html! {
        <>
            {Icon::CARDS.draw()}
            <span class="word">{"Resume"}</span>
            <span class="visually-hidden">{" your game of Sleuth"}</span>
        </>
    };
    link(bookmark, class, label)
}
