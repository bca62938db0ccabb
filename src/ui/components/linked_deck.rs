//! Which deck an address means: an edition of the site's own, or one in the workshop.

use std::rc::Rc;

use yew::prelude::*;
use yew_router::prelude::*;

use super::{dead_end, link, waiting};
use crate::deck::Deck;
use crate::profile::DeckSource;
use crate::rules::sleuth::classic;
use crate::store::sleuth::Sleuth;
use crate::store::{Query, Viewable};
use crate::ui::hooks::{Source, use_event, use_loaded};
use crate::ui::platform::{reader, storage};
use crate::ui::route::{Address, Route};
use crate::ui::store::use_game;

#[hook]
pub fn use_query() -> Query {
    let query = use_location().and_then(|location| location.query::<Query>().ok());
    query.unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoDeck {
    StillLooking,
    Unknown,
    /// The link was to carry it, and this is what is wrong.
    Damaged(String),
}

type Found = Result<(Rc<Deck>, DeckSource), NoDeck>;

/// The deck that a page's `deck=` names. Without one, that is the site's deck of today.
#[hook]
pub fn use_listed_deck(fingerprint: Option<String>) -> Found {
    let (today, named) = (use_game::<Sleuth>().deck.clone(), fingerprint.is_some());
    let (deck, source) = use_linked_deck::<classic::Game>(fingerprint)?;
    Ok((if named { deck } else { today }, source))
}

/// The deck that a [`Deal`](crate::store::Deal) names.
#[hook]
pub fn use_linked_deck<G: Viewable>(fingerprint: Option<String>) -> Found {
    let sleuth = use_game::<Sleuth<G>>();
    let edition = use_memo(fingerprint.clone(), |fingerprint| {
        sleuth.site_deck(fingerprint.as_deref()).map(Rc::new)
    });
    let wanted = fingerprint.filter(|_| edition.is_none());
    let tries = use_state(|| 0_u32);
    let attempt = wanted.clone().map(|wanted| (wanted, *tries));
    let answer = use_loaded(attempt, async |(wanted, _)| {
        reader::find_deck(&wanted).await
    });
    let found = match ((*edition).clone(), answer) {
        (Some(deck), _) => Ok((deck, DeckSource::Site)),
        (None, None) => Err(NoDeck::StillLooking),
        (None, Some(Err(cause))) => Err(NoDeck::Damaged(cause)),
        (None, Some(Ok(deck))) => (deck.or_else(|| sleuth.saved_deck(&wanted?)))
            .map(|deck| (deck, DeckSource::Workshop))
            .ok_or(NoDeck::Unknown),
    };
    // The player may go and import the deck, in another tab or before coming Back.
    let unknown = found == Err(NoDeck::Unknown);
    let on_change = move |event| {
        if unknown && storage::change(&event).is_some() {
            tries.set(*tries + 1);
        }
    };
    use_event(Source::Window, storage::EVENTS, on_change.into());
    found
}

impl NoDeck {
    /// The page to show. It offers a way to the same thing with the site's own deck.
    pub fn page(self, instead: impl Into<Address>, label: &'static str) -> Html {
        let ways_out = html! {
            <>
                {link(instead, "button primary", label)}
                {link(Route::Workshop, "button", "Workshop")}
            </>
        };
        match self {
            Self::StillLooking => waiting(),
            Self::Damaged(cause) => dead_end("A torn link", &cause, ways_out),
            Self::Unknown => dead_end(
                "A different deck",
                "This link was made with another deck, so it cannot show the same cards here. \
                 If the site has new detectives, a reload will fetch them. \
                 If you have that deck’s file, import it in the workshop and open the link again.",
                ways_out,
            ),
        }
    }
}
