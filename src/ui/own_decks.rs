//! The workshop's decks, for the pages that play them. Turning a draft into a deck needs the deck
//! reader and its Unicode tables, so these functions are lazy.

use std::rc::Rc;

use yew::prelude::*;

use super::hooks::use_loaded;
use super::lazy::lazy;
use super::platform::random;
use super::store::{Store, use_store};
use crate::deck::{Deck, packed};
use crate::profile::Workshop;
use crate::store::{Action, DeckSummary};

/// The error says what is wrong with a link's fragment.
type Found = Result<Option<Deck>, &'static str>;

lazy! {
    /// The deck with this fingerprint, from the workshop or from a link's fragment. A deck from the
    /// fragment is added to the workshop.
    #[part(decks)]
    pub fn find(store: &Store, fingerprint: &str, fragment: &str) -> Found {
        match packed::unpack(fragment) {
            Ok(Some(sent)) if sent.has_fingerprint(fingerprint) => Ok(Some(receive(store, sent))),
            Ok(_) => Ok(store.workshop.find(fingerprint)),
            Err(damage) => store.workshop.find(fingerprint).map(Some).ok_or(damage),
        }
    }

    /// The fragment that carries this deck, unless the deck is too long for one.
    #[part(decks)]
    pub fn pack(deck: &Deck) -> Option<String> {
        packed::pack(deck)
    }

    #[part(decks)]
    fn summarise(workshop: &Workshop) -> Vec<DeckSummary> {
        workshop.decks().map(DeckSummary::of).collect()
    }
}

fn receive(store: &Store, sent: Deck) -> Deck {
    let mut workshop = (*store.workshop).clone();
    let deck = workshop.receive(random(), sent);
    store.dispatch(Action::SetWorkshop(Rc::new(workshop)));
    deck
}

/// The decks that can be played, newest first. There are none until their code has been downloaded,
/// and the page works without them if that fails.
#[hook]
pub fn use_own_decks() -> Vec<DeckSummary> {
    let workshop = Some(use_store().workshop.clone()).filter(|it| !it.drafts.is_empty());
    let summaries = use_loaded(workshop, async |workshop| summarise(&workshop).await);
    summaries.and_then(Result::ok).unwrap_or_default()
}
