//! A deck that is being edited.

mod file;
mod numbers;
mod paste;
mod photos;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use numbers::Column;

use crate::deck::{self, ATTRIBUTES, Attribute, CARDS, Roster, excerpt, fold, typed_value};
use crate::messages::{Message, ToValue, Value, message};

const NOUN: &str = "Attribute";

/// A deck in the workshop, exactly as it was typed. It need not be playable yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub title: String,
    pub attributes: Vec<Attribute>,
    pub cards: Vec<Rc<DraftCard>>,
    /// False in a draft from an earlier release, until [`upgrade`](Self::upgrade) is called.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_upgraded: bool,
    /// The word that starts a new attribute's name. `None` means "Attribute".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub noun: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub sources: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftCard {
    pub name: String,
    pub image: String,
    /// In the order of the attributes. Missing values at the end count as blank.
    pub(super) values: Vec<String>,
    pub biography: String,
    pub creator: String,
}

impl DraftCard {
    /// The card's name, to put in a message.
    pub fn label(&self) -> Value {
        excerpt_or(&self.name, message!("workshop-unnamed"))
    }

    /// The picture, or `""` if it is unsafe, as it may be in an imported backup.
    pub fn picture(&self) -> &str {
        if deck::is_safe(&self.image) {
            &self.image
        } else {
            ""
        }
    }

    pub fn value(&self, attribute: usize) -> &str {
        self.values.get(attribute).map_or("", String::as_str)
    }

    /// Whether the card is an empty row, which is not part of the deck.
    pub fn is_blank(&self) -> bool {
        let words = [&self.name, &self.image, &self.biography, &self.creator];
        words
            .into_iter()
            .chain(&self.values)
            .all(|text| text.trim().is_empty())
    }

    /// The card's text in a column of the grid, where column 0 is the name.
    pub fn cell(&self, column: usize) -> &str {
        column
            .checked_sub(1)
            .map_or(&self.name, |at| self.value(at))
    }

    pub fn set_cell(&mut self, column: usize, text: String) {
        match column.checked_sub(1) {
            Some(attribute) => self.set_value(attribute, text),
            None => self.name = text,
        }
    }

    pub(super) fn set_value(&mut self, attribute: usize, value: String) {
        self.values
            .resize(self.values.len().max(attribute + 1), String::new());
        self.values[attribute] = value;
    }
}

impl From<&Roster> for Draft {
    fn from(roster: &Roster) -> Self {
        let card = |card: &deck::Detective| DraftCard {
            name: card.name.clone(),
            image: card.image.clone(),
            values: (card.values.iter().zip(&roster.attributes))
                .map(|(&it, of)| typed_value(it, of))
                .collect(),
            biography: card.biography.clone(),
            creator: card.creator.clone(),
        };
        let mut draft = Self {
            title: roster.title.clone(),
            attributes: roster.attributes.clone(),
            cards: roster.detectives.iter().map(card).map(Rc::new).collect(),
            is_upgraded: false,
            noun: None,
            sources: roster.sources.clone(),
        };
        // The values are written with decimal points, so 1.234 must not be asked about.
        draft.upgrade();
        draft
    }
}

impl Draft {
    /// `noun` is the player's word for "Attribute".
    pub fn blank(noun: &str) -> Self {
        let mut draft = Self {
            title: String::new(),
            attributes: Vec::new(),
            cards: vec![Rc::default(); 4],
            is_upgraded: true,
            noun: None,
            sources: String::new(),
        };
        draft.set_noun(noun);
        (0..*ATTRIBUTES.start()).for_each(|_| draft.add_attribute());
        draft
    }

    pub fn set_noun(&mut self, noun: &str) {
        self.noun = (noun != NOUN).then(|| noun.to_owned());
    }

    fn noun(&self) -> &str {
        self.noun.as_deref().unwrap_or(NOUN)
    }

    pub fn add_attribute(&mut self) {
        if self.attributes.len() < *ATTRIBUTES.end() {
            let name = self.free_name(self.noun(), self.attributes.len() + 1);
            self.attributes.push(Attribute {
                name,
                ..Attribute::default()
            });
        }
    }

    pub(super) fn has_attribute(&self, name: &str) -> bool {
        self.attributes
            .iter()
            .any(|it| fold(&it.name) == fold(name))
    }

    /// `stem` and the first number, starting at `from`, that makes an unused attribute name.
    pub(super) fn free_name(&self, stem: &str, from: usize) -> String {
        let mut names = (from..).map(|number| format!("{stem} {number}"));
        names
            .find(|name| !self.has_attribute(name))
            .unwrap_or_default()
    }

    /// The deck's title, to put in a message.
    pub fn label(&self) -> Value {
        excerpt_or(&self.title, message!("common-untitled-deck"))
    }

    pub fn card_count(&self) -> usize {
        self.cards.iter().filter(|card| !card.is_blank()).count()
    }

    /// Whether the draft has no cards yet, but has been given a title or attributes of its own.
    pub fn is_being_set_up(&self) -> bool {
        let blank = Self::blank(self.noun());
        self.card_count() == 0
            && (&self.title, &self.attributes) != (&blank.title, &blank.attributes)
    }

    /// The card at `at`, for editing. Other cards stay shared with earlier copies of the draft.
    pub fn card_mut(&mut self, at: usize) -> Option<&mut DraftCard> {
        self.cards.get_mut(at).map(Rc::make_mut)
    }

    /// Whether `other` is this draft, perhaps with pictures and words that this one lacks. A deck
    /// that came in a link is such a part of its file.
    pub fn is_part_of(&self, other: &Self) -> bool {
        let is_part = |(own, theirs): (&Rc<DraftCard>, &Rc<DraftCard>)| {
            let [own_extras, their_extras] =
                [own, theirs].map(|it| [&it.image, &it.biography, &it.creator]);
            let mut extras = own_extras.into_iter().zip(their_extras);
            (&own.name, &own.values) == (&theirs.name, &theirs.values)
                && extras.all(|(own, theirs)| own.is_empty() || own == theirs)
        };
        (&self.title, self.cards.len()) == (&other.title, other.cards.len())
            && self.cards.iter().zip(&other.cards).all(is_part)
            && self.headings() == other.headings()
            && (self.sources.is_empty() || self.sources == other.sources)
    }

    /// A copy of the draft with the one detective in `alone` added, or the reason why that fails.
    pub fn with_detective(&self, alone: &Self) -> Result<Self, Message> {
        let Some(card) = alone.cards.first() else {
            return Err(message!("workshop-no-detective"));
        };
        let mut draft = self.clone();
        draft.upgrade();
        while draft.cards.pop_if(|card| card.is_blank()).is_some() {}
        if draft.cards.is_empty() && draft.attributes == Self::blank(self.noun()).attributes {
            draft.attributes.clone_from(&alone.attributes);
        }
        if draft.cards.len() >= *CARDS.end() {
            return Err(message!("workshop-deck-at-limit", limit = CARDS.end()));
        }
        if draft
            .cards
            .iter()
            .any(|other| fold(&other.name) == fold(&card.name))
        {
            let name = &card.name;
            return Err(message!("workshop-repeated-name", name));
        }
        let find = |wanted: &Attribute| {
            let mut given = alone.attributes.iter();
            let at = given.position(|given| fold(&given.name) == fold(&wanted.name))?;
            // With one more zero, 1.234 can be read only one way, whatever its column holds.
            let padding = if alone.attributes[at].decimal.is_some() {
                "0"
            } else {
                ""
            };
            Some(card.value(at).to_owned() + padding)
        };
        let values: Option<Vec<String>> = draft.attributes.iter().map(find).collect();
        let Some(values) = values.filter(|values| values.len() == alone.attributes.len()) else {
            return Err(message!(
                "workshop-other-attributes",
                name = card.name,
                given = alone.attribute_names(),
                wanted = draft.attribute_names()
            ));
        };
        draft.cards.push(Rc::new(DraftCard {
            values,
            ..(**card).clone()
        }));
        Ok(draft)
    }

    fn attribute_names(&self) -> String {
        let names: Vec<&str> = self.attributes.iter().map(|it| it.name.as_str()).collect();
        names.join(", ")
    }
}

fn excerpt_or(text: &str, fallback: Message) -> Value {
    match text.trim() {
        "" => Value::Message(fallback),
        _ => excerpt(text).to_value(),
    }
}
