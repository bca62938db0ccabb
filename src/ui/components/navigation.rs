//! The site's navigation links. A wide header shows them in a row, and a narrow one under Menu.

use web_sys::Element;
use yew::prelude::*;

use super::link::SiteLink;
use super::{Icon, link};
use crate::profile::SavedGame;
use crate::store::Query;
use crate::ui::route::Route;

const SECTIONS: [(Route, &str); 6] = [
    (Route::Landing, "Play"),
    (Route::HowToPlay, "How to Play"),
    (Route::Detectives, "Detectives"),
    (Route::Records, "Records"),
    (Route::Workshop, "Workshop"),
    (Route::Games, "More games"),
];

/// The first page of the section of the site that a route belongs to.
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
    let item = |(to, name): (Route, &'static str)| {
        let current = match &to {
            to if to == here => Some("page"),
            to if *to == section_of(here) => Some("true"),
            _ => None,
        };
        html! { <SectionLink {to} {name} {current} /> }
    };
    SECTIONS.into_iter().map(item).collect()
}

#[derive(PartialEq, Properties)]
struct Props {
    to: Route,
    name: &'static str,
    /// The value for `aria-current`.
    current: Option<&'static str>,
}

#[component]
fn SectionLink(Props { to, name, current }: &Props) -> Html {
    let anchor_ref = use_node_ref();
    // `Link` takes no ARIA attributes.
    use_effect_with((anchor_ref.clone(), *current), |(anchor, current)| {
        _ = anchor.cast::<Element>().map(|anchor| match current {
            Some(value) => anchor.set_attribute("aria-current", value),
            None => anchor.remove_attribute("aria-current"),
        });
    });
    let classes = classes!(current.map(|_| "current"));
    html! { <SiteLink to={to.clone()} {classes} {anchor_ref}>{*name}</SiteLink> }
}

pub fn resume(game: &SavedGame, class: &'static str) -> Html {
    let query = Query::default().with_game(game.id);
    let label = html! {
        <>
            {Icon::CARDS.draw()}
            <span class="word">{"Resume"}</span>
            <span class="visually-hidden">{" your game of Sleuth"}</span>
        </>
    };
    link(Route::of(game.variant()).with_query(query), class, label)
}
