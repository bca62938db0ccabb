//! The site's own detectives, in the player's language.
//!
//! Their English is in `static/detectives.json` alone. Another language's `cast.ftl` may have:
//!
//! - `cast-<slug>`, a biography;
//! - `cast-creator-<slug>`, where the creators' names have an "and" between them;
//! - `cast-attribute-<English name>`, an attribute's name.

use std::rc::Rc;

use super::keys::{key, translate};
use super::{find, language, shelf};
use crate::deck::{Attribute, Deck, Detective};
use crate::profile::DeckSource;

/// The deck with its words translated, if it is one of the site's. A player's own deck stays
/// as it was typed. This is for display only: make links and saved games from the original.
pub fn translated(deck: &Rc<Deck>, site: &Deck) -> Rc<Deck> {
    if deck.shelf_link().is_some() {
        return Rc::new(shelf::translated(deck));
    }
    if !is_edition(deck, site) {
        return deck.clone();
    }
    let copy = deck.reworded(|roster| {
        for attribute in &mut roster.attributes {
            translate(&attribute_key(attribute), &mut attribute.name);
        }
        for card in &mut roster.detectives {
            translate(&biography_key(card), &mut card.biography);
            translate(&creator_key(card), &mut card.creator);
        }
    });
    match copy == **deck {
        true => deck.clone(),
        false => Rc::new(copy),
    }
}

/// The `lang` for a biography that is still in English, on a page that is not.
pub fn biography_language(
    deck: &Deck,
    card: &Detective,
    source: DeckSource,
) -> Option<&'static str> {
    let key = match source {
        DeckSource::Site => biography_key(card),
        DeckSource::Shelf => shelf::biography_key(deck, card),
        DeckSource::Workshop => return None,
    };
    (find(&key).is_none() && language() != "en").then_some("en")
}

/// A fingerprint would not do here: it stays the same when a player rewords a copy of the deck.
fn is_edition(deck: &Deck, site: &Deck) -> bool {
    // A saved game's copy has no prose.
    let is_kept = |text: &str, original: &str| text.is_empty() || text == original;
    let is_same = |(card, original): (&Detective, &Detective)| {
        (&card.name, &card.values) == (&original.name, &original.values)
            && is_kept(&card.biography, &original.biography)
            && is_kept(&card.creator, &original.creator)
    };
    // A case may make the lowest numbers win.
    let labels = |deck: &Deck| {
        deck.attributes()
            .iter()
            .map(|it| it.name.clone())
            .collect::<Vec<_>>()
    };
    deck.roster().title == site.roster().title
        && labels(deck) == labels(site)
        && deck.card_count() <= site.card_count()
        && deck.detectives().iter().zip(site.detectives()).all(is_same)
}

fn attribute_key(attribute: &Attribute) -> String {
    key("cast-attribute-", &attribute.name)
}

fn biography_key(card: &Detective) -> String {
    key("cast-", &card.slug)
}

fn creator_key(card: &Detective) -> String {
    key("cast-creator-", &card.slug)
}

#[cfg(test)]
mod tests {
    use super::super::download;
    use super::*;
    use crate::deck::{FIRST_EDITION_CARDS, Roster, read};

    const GERMAN: &str = include_str!("../../../static/locales/de/cast.ftl");

    fn site() -> Rc<Deck> {
        let file = include_bytes!("../../../static/detectives.json");
        Rc::new(read(file).unwrap().into_deck().unwrap())
    }

    /// Each test has its own thread, and so its own catalogue.
    fn load_german() {
        download::use_sources("de", vec![GERMAN.to_owned()]);
    }

    #[test]
    fn every_german_key_names_a_detective_or_an_attribute() {
        let site = site();
        let mut known: Vec<String> = site.attributes().iter().map(attribute_key).collect();
        known.extend(site.detectives().iter().map(biography_key));
        known.extend(site.detectives().iter().map(creator_key));
        for line in GERMAN.lines().filter(|it| it.starts_with("cast-")) {
            let (key, _) = line.split_once('=').unwrap();
            assert!(known.iter().any(|it| it == key.trim()), "{key}");
        }
    }

    #[test]
    fn english_needs_no_copy() {
        let site = site();
        assert!(Rc::ptr_eq(&translated(&site, &site), &site));
        assert_eq!(
            biography_language(&site, site.card(0), DeckSource::Site),
            None
        );
    }

    #[test]
    fn every_edition_is_translated_and_keeps_its_fingerprint() {
        load_german();
        let site = site();
        let saved = site.edition(FIRST_EDITION_CARDS).without_prose();
        for deck in [site.clone(), Rc::new(saved)] {
            let german = translated(&deck, &site);
            assert_eq!(german.attributes()[0].name, "Feinde");
            assert_eq!(german.fingerprint(), deck.fingerprint());
        }
        let german = translated(&site, &site);
        assert!(german.card(0).biography.contains("Scharlachrot"));
    }

    #[test]
    fn only_the_sites_untranslated_biographies_are_marked_as_english() {
        load_german();
        let (site, new) = (site(), Detective::default());
        assert_eq!(
            biography_language(&site, site.card(0), DeckSource::Site),
            None
        );
        assert_eq!(
            biography_language(&site, &new, DeckSource::Site),
            Some("en")
        );
        assert_eq!(biography_language(&site, &new, DeckSource::Workshop), None);
    }

    #[test]
    fn a_players_reworded_copy_stays_as_typed() {
        load_german();
        let site = site();
        let edits: [fn(&mut Roster); 4] = [
            |it| it.title = "Mine".to_owned(),
            |it| it.attributes[1].name = "Hats".to_owned(),
            |it| it.detectives[1].name = "Ada".to_owned(),
            |it| it.detectives[1].biography = "My aunt.".to_owned(),
        ];
        for edit in edits {
            let own = Rc::new(site.reworded(edit));
            assert!(Rc::ptr_eq(&translated(&own, &site), &own));
        }
    }
}
