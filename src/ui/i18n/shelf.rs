//! A deck from the shelf, in the player's language.
//!
//! Its English is in its own file. Another language's `shelf-<name>.ftl` may have these keys, each
//! of which starts with `shelf-<name>-`:
//!
//! - `title` and `sources`;
//! - `attribute-<English name>` and `unit-<English name>`;
//! - `name-<slug>` and `about-<slug>`, for a card.

use super::keys::{key, translate};
use crate::deck::{Deck, Detective};

pub fn translated(deck: &Deck) -> Deck {
    let start = |part| format!("shelf-{}-{part}", deck.roster().shelf);
    deck.reworded(|roster| {
        translate(&start("title"), &mut roster.title);
        translate(&start("sources"), &mut roster.sources);
        for attribute in &mut roster.attributes {
            translate(&key(&start("unit-"), &attribute.name), &mut attribute.unit);
            translate(
                &key(&start("attribute-"), &attribute.name),
                &mut attribute.name,
            );
        }
        for card in &mut roster.detectives {
            translate(&key(&start("name-"), &card.slug), &mut card.name);
            translate(&biography_key(deck, card), &mut card.biography);
        }
    })
}

pub fn biography_key(deck: &Deck, card: &Detective) -> String {
    key(&format!("shelf-{}-about-", deck.roster().shelf), &card.slug)
}
