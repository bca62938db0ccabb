//! The only reader of deck files, for the site's own deck, the `deck` tool and the workshop.
//!
//! Bytes become [`text`], text becomes a [`tree`], each entry of the tree becomes a [`card`], and
//! the cards agree on their [`attributes`]. No step stops at its first problem if it can go on.

mod attributes;
mod card;
mod fields;
mod names;
pub(super) mod text;
pub(super) mod tree;

use super::picture::is_inert_svg;
use super::problem::{Place, excerpt};
use super::{CARDS, Deck, Detective, Problem, Roster, is_embedded};
use crate::messages::message;
use card::RawCard;
use fields::Fields;
pub(crate) use names::{fold, slug, tidy};
pub(crate) use text::decode_unicode;
use tree::{Node, Value};

/// The size limit for a deck file. It allows 500 of the workshop's largest photos.
pub const MAX_BYTES: usize = 100 * 1024 * 1024;

/// A parsed file that holds a valid deck, or a single valid detective.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) roster: Roster,
    warnings: Vec<Problem>,
    /// Each detective's location in the file.
    places: Vec<Place>,
}

/// Reads a deck file, accepting common variations in JSON syntax and text encoding.
///
/// # Errors
///
/// Every problem at once, warnings included, in the order of the file.
///
/// ```
/// let file = r#"{"name": "Ada", "facts": [
///     {"stat": "Wit", "result": "high"}, {"stat": "Hats", "result": 1}]}"#;
/// let problems = sleuth::read(file.as_bytes()).unwrap_err();
/// assert!(problems[0].to_string().starts_with(r#"line 2: Ada, Wit: "high" is not a number."#));
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, Vec<Problem>> {
    let text = text::check_size(bytes).and_then(|()| decode_unicode(bytes));
    read_text(&text.map_err(|problem| vec![problem])?)
}

/// Like [`read`], for text that is already decoded. It avoids linking the encoding tables.
pub(crate) fn read_text(text: &str) -> Result<Reading, Vec<Problem>> {
    let text = text::clean(text).map_err(|problem| vec![problem])?;
    let root = tree::parse(&text).map_err(|problem| vec![problem])?;
    let mut problems = Vec::new();
    let outline = Outline::of(&root, &mut problems).map_err(|problem| vec![problem])?;

    let cards: Vec<RawCard> = (outline.entries.iter().enumerate())
        .filter_map(|(index, entry)| RawCard::read(index, entry, &mut problems))
        .collect();
    let mut attributes = attributes::majority_attributes(&cards, &mut problems);
    if let Some(node) = outline.lowest_wins {
        attributes::mark_lowest_wins(node, &mut attributes, &mut problems);
    }
    if let Some(node) = outline.units {
        attributes::give_units(node, &mut attributes, &mut problems);
    }
    if let Some(node) = outline.icons {
        attributes::give_icons(node, &mut attributes, &mut problems);
    }
    let places: Vec<Place> = cards.iter().map(|card| card.place.clone()).collect();
    let keys: Vec<String> = attributes.iter().map(|it| fold(&it.name)).collect();
    let mut detectives: Vec<_> = (cards.into_iter())
        .map(|card| attributes::order_values(card, &attributes, &keys, &mut problems))
        .collect();
    names::assign_slugs(&mut detectives, &places, &mut problems);

    problems.sort_by_key(|problem| problem.place.line);
    if !problems.iter().all(Problem::is_warning) {
        return Err(problems);
    }
    Ok(Reading {
        roster: Roster {
            title: outline.title,
            attributes,
            detectives,
            sources: outline.sources,
            shelf: String::new(),
        },
        warnings: problems,
        places,
    })
}

impl Reading {
    /// The deck to play with.
    ///
    /// # Errors
    ///
    /// When the file holds one detective on its own.
    pub fn into_deck(self) -> Result<Deck, Problem> {
        Deck::try_from(self.roster).map_err(|_| too_few(1))
    }

    /// The deck's warnings. `exists` returns whether there is a picture at a path.
    pub fn warnings(&self, exists: impl Fn(&str) -> bool) -> Vec<Problem> {
        let mut warnings = self.quick_warnings(exists);
        if let Ok(deck) = self.clone().into_deck() {
            let weak = (0..deck.card_count()).filter(|&card| deck.can_hardly_win(card));
            warnings.extend(weak.map(|card| {
                self.places[card]
                    .field("facts", None)
                    .warning(message!("deck-weak-card"))
            }));
        }
        warnings
    }

    /// Only the warnings that do not need to compare every card with every other.
    pub(crate) fn quick_warnings(&self, exists: impl Fn(&str) -> bool) -> Vec<Problem> {
        let mut warnings = self.warnings.clone();
        for (card, place) in self.roster.detectives.iter().zip(&self.places) {
            let image = &card.image;
            if !image.is_empty() && !is_embedded(image) && !exists(image) {
                warnings.push(
                    place
                        .field("image", None)
                        .warning(message!("deck-missing-picture", path = excerpt(image))),
                );
            }
        }
        warnings
    }

    /// An error for each SVG picture that could run a script if opened as a page of the site.
    /// `load` returns the file at a path.
    pub fn unsafe_pictures(&self, load: impl Fn(&str) -> Option<Vec<u8>>) -> Vec<Problem> {
        let is_unsafe = |image: &str| {
            image.to_ascii_lowercase().ends_with(".svg")
                && load(image).is_some_and(|file| !is_inert_svg(&file))
        };
        let cards = self.roster.detectives.iter().zip(&self.places);
        let refuse = |(card, place): (&Detective, &Place)| {
            place
                .field("image", None)
                .error(message!("deck-unsafe-picture", path = excerpt(&card.image)))
        };
        cards
            .filter(|it| is_unsafe(&it.0.image))
            .map(refuse)
            .collect()
    }

    /// Rates each of the last `count` cards, and suggests a value to change if one is too weak or
    /// too strong. Returns nothing for a single detective, who has no cards to compare with.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn appraisals(&self, count: usize) -> Vec<String> {
        let Ok(deck) = self.clone().into_deck() else {
            return Vec::new();
        };
        let cards = deck.card_count().saturating_sub(count)..deck.card_count();
        let line = |card| {
            format!(
                "{}: {}",
                excerpt(&deck.card(card).name),
                deck.appraise(card)
            )
        };
        cards.map(line).collect()
    }

    /// A one-line summary of the file.
    pub fn summary(&self) -> String {
        let attributes: Vec<String> = (self.roster.attributes.iter())
            .map(|attribute| match attribute.lowest_wins {
                true => format!("{} (lowest wins)", attribute.name),
                false => attribute.name.clone(),
            })
            .collect();
        let cards = match self.roster.detectives.len() {
            1 => "1 detective, to add to a deck,".to_owned(),
            count => format!("{count} detectives"),
        };
        let count = attributes.len();
        format!("{cards} with {count} attributes: {}", attributes.join(", "))
    }

    /// The file as clean JSON.
    pub fn to_json(&self) -> String {
        match self.roster.detectives.as_slice() {
            [alone] => alone.to_json(&self.roster.attributes),
            _ => self.roster.to_json(),
        }
    }
}

/// What the file's three shapes (a list, an object around a list, one detective) have in common.
struct Outline<'a> {
    title: String,
    lowest_wins: Option<&'a Node>,
    units: Option<&'a Node>,
    icons: Option<&'a Node>,
    sources: String,
    entries: &'a [Node],
}

impl<'a> Outline<'a> {
    fn of(root: &'a Node, problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let bare = |entries| Self {
            title: String::new(),
            lowest_wins: None,
            units: None,
            icons: None,
            sources: String::new(),
            entries,
        };
        let place = Place::default();
        let outline = match &root.value {
            Value::List(entries) => bare(entries),
            Value::Object(members) if root.get("detectives").is_some() => {
                let known = [
                    "$schema",
                    "title",
                    "lowestWins",
                    "units",
                    "icons",
                    "sources",
                    "detectives",
                ];
                let fields = Fields::check(members, &known, &place, problems);
                let Some(Value::List(entries)) = fields.get("detectives").map(|list| &list.value)
                else {
                    let message = message!("deck-detectives-not-a-list");
                    return Err(fields.place_of("detectives").error(message));
                };
                Self {
                    title: names::tidy(&fields.text("title", problems)),
                    lowest_wins: fields.get("lowestWins"),
                    units: fields.get("units"),
                    icons: fields.get("icons"),
                    sources: fields.text("sources", problems),
                    entries,
                }
            }
            Value::Object(_) if root.get("name").or(root.get("facts")).is_some() => {
                return Ok(bare(std::slice::from_ref(root)));
            }
            _ => {
                return Err(place.error(message!("deck-not-a-deck")));
            }
        };
        let count = outline.entries.len();
        if count > *CARDS.end() {
            return Err(place.error(message!(
                "deck-too-many-cards",
                count = count.to_string(),
                limit = CARDS.end()
            )));
        }
        if count < *CARDS.start() {
            problems.push(too_few(count));
        }
        Ok(outline)
    }
}

fn too_few(count: usize) -> Problem {
    Place::default().error(message!("deck-too-few-cards", count))
}

#[cfg(test)]
mod tests;
