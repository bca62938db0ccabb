//! Decks of detectives: reading a deck file, validating it, and rating each card's strength.

#[cfg(not(target_arch = "wasm32"))]
mod appraisal;
mod bare;
mod chances;
mod edition;
mod format;
mod hash;
pub(crate) mod import;
mod isolate;
pub(crate) mod number;
pub(crate) mod packed;
mod picture;
mod problem;
mod reader;
mod roster;
#[cfg(test)]
pub(crate) mod samples;
mod scale;
#[cfg(not(target_arch = "wasm32"))]
mod shelf;
mod site_archive;
mod write;

use std::cell::OnceCell;
use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

pub(crate) use bare::BareDeck;
pub(crate) use chances::Chances;
pub(crate) use edition::FIRST_EDITION_CARDS;
pub(crate) use format::{EPOCH, plain_number, typed_value, value_message};
pub(crate) use hash::{digest, short_hash};
pub(crate) use isolate::isolated;
pub(crate) use picture::{is_embedded, is_on_site, is_safe};
pub(crate) use problem::excerpt;
pub use problem::{Problem, capped};
pub use reader::{MAX_BYTES, Reading, read};
pub(crate) use reader::{decode_unicode, fold, read_text, slug, tidy};
pub(crate) use roster::{
    ATTRIBUTES, Attribute, CARDS, DATE, Detective, HOURS, ICONS, MINUTES, Roster, YEAR,
};
use scale::Scale;
#[cfg(not(target_arch = "wasm32"))]
pub use shelf::read_shelf;
pub(crate) use site_archive::PictureFile;

/// A card's index in its deck.
pub(crate) type CardId = usize;

/// A deck that can be played: it has enough cards, and each has a value for every attribute.
///
/// ```
/// let file = "[
///     {name: 'Ada', facts: [{stat: 'Wit', result: 9}, {stat: 'Hats', result: 1}]},
///     {name: 'Bo', facts: [{stat: 'hats', result: '4'}, {stat: 'Wit', result: 3}]},
/// ]";
/// let deck = sleuth::read(file.as_bytes()).unwrap().into_deck().unwrap();
/// assert_eq!(deck.card_count(), 2);
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Roster")]
pub struct Deck {
    roster: Roster,
    scales: Vec<Scale>,
    /// For each card, its attributes from strongest to weakest.
    rankings: Vec<Vec<usize>>,
    /// Computed lazily, since each entry takes a pass over the whole deck.
    best_odds: Vec<OnceCell<usize>>,
}

impl TryFrom<Roster> for Deck {
    type Error = &'static str;

    fn try_from(roster: Roster) -> Result<Self, Self::Error> {
        if !roster.is_playable() {
            return Err("the deck cannot be played");
        }
        Ok(Self::of_playable(roster))
    }
}

impl Serialize for Deck {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.roster.serialize(serializer)
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Self) -> bool {
        self.roster == other.roster
    }
}

// Every number in a deck is finite. `Eq` lets two `Rc<Deck>` compare by address first.
impl Eq for Deck {}

impl Deck {
    fn of_playable(roster: Roster) -> Self {
        let cards = roster.detectives.len();
        let scale = |attribute| Scale::of(&roster, attribute);
        let mut deck = Self {
            scales: (0..roster.attributes.len()).map(scale).collect(),
            rankings: Vec::new(),
            best_odds: vec![OnceCell::new(); cards],
            roster,
        };
        deck.rankings = (0..cards).map(|card| deck.rank(card)).collect();
        deck
    }

    /// How many cards the deck has.
    pub fn card_count(&self) -> usize {
        self.roster.detectives.len()
    }

    /// What the deck is called. It may be empty.
    pub fn title(&self) -> &str {
        &self.roster.title
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(crate) fn attributes(&self) -> &[Attribute] {
        &self.roster.attributes
    }

    pub(crate) fn detectives(&self) -> &[Detective] {
        &self.roster.detectives
    }

    pub(crate) fn card(&self, card: CardId) -> &Detective {
        &self.roster.detectives[card]
    }

    /// A card's name, safe to insert into a sentence.
    pub(crate) fn card_name(&self, card: CardId) -> String {
        isolated(&self.card(card).name)
    }

    /// An attribute's name, safe to insert into a sentence.
    pub(crate) fn attribute_name(&self, attribute: usize) -> String {
        isolated(&self.attributes()[attribute].name)
    }

    pub(crate) fn value(&self, card: CardId, attribute: usize) -> Option<f64> {
        self.card(card).values[attribute]
    }

    /// `Greater` when `card` beats `other` on this attribute. Any number beats an unknown one.
    pub(crate) fn compare(&self, card: CardId, other: CardId, attribute: usize) -> Ordering {
        match (self.value(card, attribute), self.value(other, attribute)) {
            (Some(own), Some(theirs)) if self.attributes()[attribute].lowest_wins => {
                theirs.total_cmp(&own)
            }
            (Some(own), Some(theirs)) => own.total_cmp(&theirs),
            (own, theirs) => own.is_some().cmp(&theirs.is_some()),
        }
    }

    /// A value's strength, from 0 upward. The deck's mean is 1, and higher is always better.
    pub(crate) fn relative_strength(&self, card: CardId, attribute: usize) -> f64 {
        self.scales[attribute]
            .standing(self.value(card, attribute))
            .max(0.0)
    }

    /// The card's attributes from strongest to weakest. Ties keep the deck's order.
    pub(crate) fn ranking(&self, card: CardId) -> &[usize] {
        &self.rankings[card]
    }

    fn rank(&self, card: CardId) -> Vec<usize> {
        let strength = |at: usize| self.scales[at].standing(self.value(card, at));
        sorted_positions(self.attributes().len(), &|a, b| {
            strength(b).total_cmp(&strength(a))
        })
    }

    /// The chances of `card` on this attribute against `rivals`.
    pub(crate) fn chances(
        &self,
        card: CardId,
        attribute: usize,
        rivals: impl Iterator<Item = CardId>,
    ) -> Chances {
        rivals
            .filter(|&rival| rival != card)
            .map(|rival| self.compare(card, rival, attribute))
            .collect()
    }

    /// The chances of `card` on this attribute against the rest of the deck.
    pub(crate) fn odds(&self, card: CardId, attribute: usize) -> Chances {
        self.chances(card, attribute, 0..self.card_count())
    }

    /// The attribute with the most wins minus losses against the rest of the deck.
    pub(crate) fn best_odds(&self, card: CardId) -> usize {
        *self.best_odds[card].get_or_init(|| self.best_by(|at| self.odds(card, at).margin()))
    }

    /// The first attribute with the highest score.
    pub(crate) fn best_by<S: Ord>(&self, mut score: impl FnMut(usize) -> S) -> usize {
        let attributes = (0..self.attributes().len()).rev();
        attributes.max_by_key(|&at| score(at)).unwrap_or(0)
    }

    /// Whether even the card's best call beats fewer than one rival in ten.
    pub(crate) fn can_hardly_win(&self, card: CardId) -> bool {
        (0..self.attributes().len())
            .map(|attribute| self.odds(card, attribute))
            .all(|odds| odds.wins * 10 < odds.total())
    }

    /// A copy with other words, to display. `reword` must leave the cards and their numbers alone.
    pub(crate) fn reworded(&self, reword: impl FnOnce(&mut Roster)) -> Self {
        let mut deck = self.clone();
        reword(&mut deck.roster);
        deck
    }

    /// The same cards, but the lowest number wins on every attribute.
    pub(crate) fn with_lowest_winning(&self) -> Self {
        let mut roster = self.roster.clone();
        (roster.attributes.iter_mut()).for_each(|it| it.lowest_wins = true);
        Self::of_playable(roster)
    }

    /// The deck without biographies and creators, which no card shows and which slow every save.
    pub(crate) fn without_prose(&self) -> Self {
        let mut deck = self.clone();
        deck.roster.sources.clear();
        for card in &mut deck.roster.detectives {
            card.biography.clear();
            card.creator.clear();
        }
        deck
    }
}

/// Sorts the indices `0..count`. It is not generic, so the wasm has only one copy of the sort.
pub(crate) fn sorted_positions(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..count).collect();
    positions.sort_by(|&a, &b| compare(a, b));
    positions
}

#[cfg(test)]
mod tests;
