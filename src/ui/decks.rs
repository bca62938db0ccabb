//! Which deck an address means: the site's own, or the one that `deck=` names.

use std::rc::Rc;

use yew::prelude::*;

use super::app::Site;
use super::route::{Route, link};
use super::widgets::{Fetching, dead_end};
use crate::deck::Deck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDeck {
    /// This bundle cannot look in the workshop.
    CannotLook,
    Unknown,
}

impl Site {
    pub fn deck_named(&self, fingerprint: Option<&str>) -> Result<Rc<Deck>, NoDeck> {
        match fingerprint.filter(|named| *named != self.deck.fingerprint()) {
            None => Ok(self.deck.clone()),
            Some(named) => {
                let find = self.find_deck.ok_or(NoDeck::CannotLook)?;
                find(named).map(Rc::new).ok_or(NoDeck::Unknown)
            }
        }
    }
}

impl NoDeck {
    /// `instead` offers the same page with the site's own deck.
    pub fn page(self, instead: Html) -> Html {
        match self {
            Self::CannotLook => html! { <Fetching /> },
            Self::Unknown => dead_end(
                "A different deck",
                "This link was made with another deck, so it cannot show the same cards here. \
                 If you have that deck’s file, import it in the workshop and open the link again.",
                html! { <>{instead}{link(Route::Workshop, "button", "Workshop")}</> },
            ),
        }
    }
}
