//! How links identify a deck. Cards are only appended to the site's deck, so each earlier edition
//! is a prefix of the current one, and old links still work.

use super::hash::{digest, short_hash};
use super::picture::is_on_site;
use super::{Attribute, Deck};

/// How many cards the first edition has.
pub const FIRST_EDITION_CARDS: usize = 16;

impl Deck {
    /// Identifies this deck in a link. Only data that affects play is hashed, so fixing a biography
    /// or a picture keeps old links working.
    pub(crate) fn fingerprint(&self) -> String {
        self.fingerprint_of_first(self.card_count())
    }

    /// Like the fingerprint, but also covers how the cards look. It distinguishes two workshop
    /// decks that play the same.
    pub(crate) fn full_fingerprint(&self) -> String {
        let mut looks = self.fingerprint();
        looks.extend(
            self.attributes()
                .iter()
                .flat_map(|it| [&*it.name, &*it.unit]),
        );
        looks.extend(self.detectives().iter().map(|card| card.image.as_str()));
        digest(looks.as_bytes())
    }

    /// The full fingerprint, and a short hash of the title. A saved game's copy has the same one.
    pub(crate) fn titled_fingerprint(&self) -> String {
        self.full_fingerprint() + &short_hash(&self.roster.title)
    }

    /// The titled fingerprint, and a short hash of the biographies and creators.
    pub(crate) fn exact_fingerprint(&self) -> String {
        let cards = self.detectives().iter();
        let prose: String = cards
            .flat_map(|it| [&*it.biography, "\n", &*it.creator, "\n"])
            .collect();
        self.titled_fingerprint() + &short_hash(&prose)
    }

    /// Whether a link's `deck=` means this deck. The short hashes only break ties.
    pub(crate) fn has_fingerprint(&self, name: &str) -> bool {
        let on_shelf = [self.shelf_link(), Some(self.roster.shelf.clone())];
        name == self.fingerprint()
            || on_shelf
                .iter()
                .flatten()
                .any(|it| !it.is_empty() && it.eq_ignore_ascii_case(name))
            || name.starts_with(&self.full_fingerprint())
            || name == self.portable().full_fingerprint()
    }

    /// For a deck from the shelf, its name and its size, such as `dinosaurs.22`. The size says
    /// which edition it is.
    pub(crate) fn shelf_link(&self) -> Option<String> {
        let name = Some(&self.roster.shelf).filter(|it| !it.is_empty())?;
        Some(format!("{name}.{}", self.card_count()))
    }

    /// The deck as a link carries it: with no sources, and with only the site's own pictures, which
    /// every device has.
    pub(crate) fn portable(&self) -> Self {
        let mut deck = self.clone();
        deck.roster.sources.clear();
        let cards = deck.roster.detectives.iter_mut();
        cards
            .filter(|card| !is_on_site(&card.image))
            .for_each(|card| card.image.clear());
        deck
    }

    /// The deck as it was when it had no more than this many cards.
    pub(crate) fn edition(&self, cards: usize) -> Self {
        self.first(cards.max(FIRST_EDITION_CARDS))
            .unwrap_or_else(|| self.clone())
    }

    /// Exactly this many of the first cards, if the deck has them and they can be played.
    pub(crate) fn first(&self, cards: usize) -> Option<Self> {
        let mut roster = self.roster.clone();
        roster.detectives.truncate(cards);
        Self::try_from(roster)
            .ok()
            .filter(|it| it.card_count() == cards)
    }

    /// Finds the current or an earlier edition by its fingerprint.
    pub(crate) fn edition_named(&self, fingerprint: &str) -> Option<Self> {
        let mut sizes = FIRST_EDITION_CARDS.min(self.card_count())..=self.card_count();
        let cards = sizes.rfind(|&cards| self.fingerprint_of_first(cards) == fingerprint)?;
        Some(self.edition(cards))
    }

    fn fingerprint_of_first(&self, cards: usize) -> String {
        let mut bytes: Vec<u8> = Vec::new();
        let kind = |it: &Attribute| u8::from(it.lowest_wins) + 2 * u8::from(it.is_year());
        bytes.extend(self.attributes().iter().map(kind));
        for card in &self.detectives()[..cards] {
            bytes.extend(card.name.as_bytes());
            bytes.extend(
                card.values
                    .iter()
                    .flat_map(|it| it.map_or([0xFF; 8], f64::to_le_bytes)),
            );
        }
        digest(&bytes)
    }
}
