//! A deck that is being edited.

mod file;
mod numbers;
mod photos;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use numbers::Column;

use crate::deck::{self, ATTRIBUTES, Attribute, CARDS, Roster, fold};

/// A deck in the workshop, exactly as it was typed. It need not be playable yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub title: String,
    pub attributes: Vec<Attribute>,
    pub cards: Vec<Rc<DraftCard>>,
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
    /// The card's name for display in a list.
    pub fn label(&self) -> &str {
        or_else(&self.name, "Unnamed")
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
            values: card
                .values
                .iter()
                .map(|it| it.map_or_else(String::new, |it| it.to_string()))
                .collect(),
            biography: card.biography.clone(),
            creator: card.creator.clone(),
        };
        Self {
            title: roster.title.clone(),
            attributes: roster.attributes.clone(),
            cards: roster.detectives.iter().map(card).map(Rc::new).collect(),
        }
    }
}

impl Draft {
    pub fn blank() -> Self {
        let mut draft = Self {
            title: String::new(),
            attributes: Vec::new(),
            cards: vec![Rc::default(); 4],
        };
        (0..*ATTRIBUTES.start()).for_each(|_| draft.add_attribute());
        draft
    }

    pub fn add_attribute(&mut self) {
        if self.attributes.len() < *ATTRIBUTES.end() {
            let name = self.free_name("Attribute", self.attributes.len() + 1);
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

    /// The deck's name for display in a list.
    pub fn name(&self) -> &str {
        or_else(&self.title, "Untitled deck")
    }

    pub fn card_count(&self) -> usize {
        self.cards.iter().filter(|card| !card.is_blank()).count()
    }

    /// The card at `at`, for editing. Other cards stay shared with earlier copies of the draft.
    pub fn card_mut(&mut self, at: usize) -> Option<&mut DraftCard> {
        self.cards.get_mut(at).map(Rc::make_mut)
    }

    /// Pastes rows of cells, starting at this row and column. Column 0 holds the names. Cells
    /// beyond the deck's limits are dropped.
    pub fn fill(&mut self, top: usize, left: usize, rows: &[Vec<String>]) {
        let (width, height) = (
            self.attributes.len() + 1,
            (top + rows.len()).min(*CARDS.end()),
        );
        self.cards
            .resize(self.cards.len().max(height), Rc::default());
        for (card, row) in self.cards.iter_mut().skip(top).zip(rows) {
            for (column, text) in (left..width).zip(row) {
                Rc::make_mut(card).set_cell(column, text.trim().to_owned());
            }
        }
    }

    /// How many non-blank cells [`fill`](Self::fill) would drop.
    pub fn surplus(&self, top: usize, left: usize, rows: &[Vec<String>]) -> usize {
        let left_out = |(row, cells): (usize, &Vec<String>)| {
            let width = if row < *CARDS.end() {
                self.attributes.len() + 1
            } else {
                0
            };
            let past_edge = cells.iter().skip(width.saturating_sub(left));
            past_edge.filter(|it| !it.trim().is_empty()).count()
        };
        (top..).zip(rows).map(left_out).sum()
    }

    /// A copy of the draft with the one detective in `alone` added, or the reason why that fails.
    pub fn with_detective(&self, alone: &Self) -> Result<Self, String> {
        let Some(card) = alone.cards.first() else {
            return Err("There is no detective in the file.".to_owned());
        };
        let mut draft = self.clone();
        while draft.cards.pop_if(|card| card.is_blank()).is_some() {}
        if draft.cards.is_empty() && draft.attributes == Self::blank().attributes {
            draft.attributes.clone_from(&alone.attributes);
        }
        if draft.cards.len() >= *CARDS.end() {
            return Err(format!(
                "The deck has reached the limit of {} cards.",
                CARDS.end()
            ));
        }
        if draft
            .cards
            .iter()
            .any(|other| fold(&other.name) == fold(&card.name))
        {
            let name = &card.name;
            return Err(format!(
                "{name}, name: This name is repeated in the open deck. Rename one of them."
            ));
        }
        let find = |wanted: &Attribute| {
            let mut given = alone.attributes.iter();
            let at = given.position(|given| fold(&given.name) == fold(&wanted.name))?;
            Some(card.value(at).to_owned())
        };
        let values: Option<Vec<String>> = draft.attributes.iter().map(find).collect();
        let Some(values) = values.filter(|values| values.len() == alone.attributes.len()) else {
            return Err(format!(
                "{}, facts: The attributes are {}, but the open deck's are {}. Make them match.",
                card.name,
                alone.attribute_names(),
                draft.attribute_names()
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

fn or_else<'a>(text: &'a str, fallback: &'a str) -> &'a str {
    if text.trim().is_empty() {
        fallback
    } else {
        text
    }
}
