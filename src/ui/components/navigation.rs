//! The site's navigation links. A wide header shows them in a row, and a narrow one under Menu.

use web_sys::Element;
use yew::prelude::*;

use super::link::SiteLink;
use super::{Icon, link};
use crate::messages::message;
use crate::rules::sleuth::Variant;
use crate::store::Query;
use crate::ui::i18n::{rich_with, t};
use crate::ui::route::Route;

/// The first page of the section of the site that a route belongs to.
pub fn section_of(route: &Route) -> Route {
    match route {
        Route::Play | Route::Wits | Route::Learn | Route::Daily | Route::Online => Route::Landing,
        Route::Detective { .. } | Route::Print => Route::Detectives,
        Route::Case { .. } => Route::Cases,
        Route::Calendar => Route::Records,
        Route::Simon | Route::Smoothie | Route::Qwetht => Route::Games,
        other => other.clone(),
    }
}

pub fn sections(here: &Route) -> Html {
    let sections = [
        (Route::Landing, t!("site-play")),
        (Route::Cases, t!("site-casebook")),
        (Route::HowToPlay, t!("site-how-to-play")),
        (Route::Detectives, t!("site-detectives")),
        (Route::Decks, t!("site-decks")),
        (Route::Records, t!("site-records")),
        (Route::Workshop, t!("site-workshop")),
        (Route::Games, t!("site-more-games")),
    ];
    let item = |(to, name): (Route, String)| {
        let current = match &to {
            to if to == here => Some("page"),
            to if *to == section_of(here) => Some("true"),
            _ => None,
        };
        html! { <SectionLink {to} {name} {current} /> }
    };
    sections.into_iter().map(item).collect()
}

#[derive(PartialEq, Properties)]
struct Props {
    to: Route,
    name: String,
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
    html! { <SiteLink to={to.clone()} {classes} {anchor_ref}>{name}</SiteLink> }
}

pub fn resume((variant, id): (Variant, u64), class: &'static str) -> Html {
    let query = Query::default().with_game(id);
    let words = rich_with(&message!("site-resume"), |tag, words| match tag {
        "hidden" => html! { <span class="visually-hidden">{words}</span> },
        _ => html! { <span class="word">{words}</span> },
    });
    let label = html! { <>{Icon::CARDS.draw()}{words}</> };
    link(Route::of(variant).with_query(query), class, label)
}
