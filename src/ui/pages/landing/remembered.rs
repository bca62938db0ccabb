//! The deck that the player chose last.

use yew::prelude::*;

use crate::profile::ChosenDeck;
use crate::ui::hooks::use_loaded;
use crate::ui::own_decks;
use crate::ui::store::use_store;

/// What a link to the remembered deck would say, or `None` while that is being worked out. If that
/// workshop deck is deleted or unplayable, the page uses the detectives.
#[hook]
pub fn use_remembered_deck(is_wanted: bool) -> Option<Option<String>> {
    let store = use_store();
    let chosen = store.settings.deck.clone().filter(|_| is_wanted);
    let draft = match chosen {
        Some(ChosenDeck::Draft(id)) => store.workshop.get(id).cloned(),
        _ => None,
    };
    let own = use_loaded(draft.clone(), async |it| {
        own_decks::fingerprint_of(&it).await.ok()?
    });
    match chosen {
        Some(ChosenDeck::Shelf(name)) => Some(Some(name)),
        _ if draft.is_some() => own,
        _ => Some(None),
    }
}
