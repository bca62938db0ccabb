//! Decks from the shelf, and any deck as it is to be shown.

use std::rc::Rc;

use futures::future::join_all;
use yew::prelude::*;

use crate::deck::Deck;
use crate::ui::hooks::{use_loaded, use_reconnections};
use crate::ui::i18n::translated;
use crate::ui::lazy::NotDownloaded;
use crate::ui::platform::boot;
use crate::ui::shelf;
use crate::ui::store::use_store;

/// The deck with this name, once it has come. A change of `attempt` tries again. A deck that is
/// used in this way is kept for offline play.
#[hook]
pub fn use_shelf_deck(
    name: Option<String>,
    attempt: u32,
) -> Option<Result<Rc<Deck>, NotDownloaded>> {
    use_effect_with(name.clone(), |name| {
        name.iter().for_each(|it| boot::keep_offline(it))
    });
    let ready = name.as_deref().and_then(shelf::loaded);
    let wanted = name.filter(|_| ready.is_none()).map(|name| (name, attempt));
    let downloaded = use_loaded(wanted, |(name, _)| shelf::load(name));
    ready.map(Ok).or(downloaded)
}

/// Every deck on the shelf that could be downloaded, once they have all been tried.
#[hook]
pub fn use_shelf(is_wanted: bool) -> Option<Vec<Rc<Deck>>> {
    use_loaded(is_wanted.then_some(()), async |()| {
        let decks = join_all(shelf::names().into_iter().map(shelf::load)).await;
        decks.into_iter().flatten().collect()
    })
}

/// The deck in the player's language. A deck from the shelf that came through a room, where it has
/// only names and numbers, also gets its pictures back. It is `None` while its words are on their
/// way.
#[hook]
pub fn use_shown_deck(deck: Option<Rc<Deck>>) -> Option<Rc<Deck>> {
    let site = use_store().deck.clone();
    let name = use_memo(deck.clone(), |deck| shelf::name_of(deck.as_ref()?));
    let tries = use_reconnections();
    let downloaded = use_shelf_deck((*name).clone(), tries);
    let is_waiting = name.is_some() && downloaded.is_none() && tries == 0;
    let original = downloaded.and_then(Result::ok);
    let shown = use_memo((deck, original), |(deck, original)| {
        let deck = deck.as_ref()?;
        let edition = original.as_ref().and_then(|_| shelf::original_of(deck));
        Some(translated(
            &edition.map_or_else(|| deck.clone(), Rc::new),
            &site,
        ))
    });
    (*shown).clone().filter(|_| !is_waiting)
}
