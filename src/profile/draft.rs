use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::deck::{self, ATTRIBUTES, Attribute, CARDS, Problem, Reading, Roster, fold};

/// A deck in the workshop, exactly as it was typed. It need not be playable yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub title: String,
    pub attributes: Vec<Attribute>,
    pub cards: Vec<DraftCard>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftCard {
    pub name: String,
    pub image: String,
    /// In the order of the attributes; those past the end are blank.
    pub(super) values: Vec<String>,
    pub biography: String,
    pub creator: String,
}

impl DraftCard {
    /// What to call it in a list.
    pub fn label(&self) -> &str {
        or_else(&self.name, "Person unknown")
    }

    /// The picture, unless it is one that no deck may have. A backup can hold anything.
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

    pub fn set_value(&mut self, attribute: usize, value: String) {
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
                .copied()
                .map(deck::format_value)
                .collect(),
            biography: card.biography.clone(),
            creator: card.creator.clone(),
        };
        Self {
            title: roster.title.clone(),
            attributes: roster.attributes.clone(),
            cards: roster.detectives.iter().map(card).collect(),
        }
    }
}

impl Draft {
    pub fn blank() -> Self {
        let mut draft = Self {
            title: String::new(),
            attributes: Vec::new(),
            cards: vec![DraftCard::default()],
        };
        (0..*ATTRIBUTES.start()).for_each(|_| draft.add_attribute());
        draft
    }

    pub fn add_attribute(&mut self) {
        let name = format!("Attribute {}", self.attributes.len() + 1);
        self.attributes.push(Attribute {
            name,
            lowest_wins: false,
        });
    }

    /// What to call it in a list.
    pub fn name(&self) -> &str {
        or_else(&self.title, "Untitled deck")
    }

    /// Checks the draft with the same reader as any file.
    pub fn read(&self) -> Result<Reading, Vec<Problem>> {
        let lowest = self
            .attributes
            .iter()
            .filter(|attribute| attribute.lowest_wins);
        let lowest: Vec<&str> = lowest.map(|attribute| attribute.name.as_str()).collect();
        let cards: Vec<Value> = self.cards.iter().map(|card| self.entry(card)).collect();
        read_value(&json!({"title": self.title, "lowestWins": lowest, "detectives": cards}))
    }

    /// Checks one card on its own.
    pub fn read_card(&self, card: &DraftCard) -> Result<Reading, Vec<Problem>> {
        read_value(&self.entry(card))
    }

    /// The draft with a detective who came in a file of their own, or why they do not fit.
    pub fn with_detective(&self, alone: &Self) -> Result<Self, String> {
        let Some(card) = alone.cards.first() else {
            return Err("There is no detective in the file.".to_owned());
        };
        let mut draft = self.clone();
        draft.cards.retain(|card| *card != DraftCard::default());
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
        draft.cards.push(DraftCard {
            values,
            ..card.clone()
        });
        Ok(draft)
    }

    fn attribute_names(&self) -> String {
        let names: Vec<&str> = self.attributes.iter().map(|it| it.name.as_str()).collect();
        names.join(", ")
    }

    fn entry(&self, card: &DraftCard) -> Value {
        let facts: Vec<Value> = (self.attributes.iter().enumerate())
            .map(|(at, attribute)| json!({"stat": attribute.name, "result": card.value(at)}))
            .collect();
        json!({
            "name": card.name,
            "image": card.image,
            "facts": facts,
            "biography": card.biography,
            "creator": card.creator,
        })
    }
}

/// A form has no lines for a problem to point at.
fn read_value(file: &Value) -> Result<Reading, Vec<Problem>> {
    deck::read(file.to_string().as_bytes()).map_err(|mut problems| {
        problems
            .iter_mut()
            .for_each(|problem| problem.place.line = None);
        problems
    })
}

fn or_else<'a>(text: &'a str, fallback: &'a str) -> &'a str {
    if text.trim().is_empty() {
        fallback
    } else {
        text
    }
}
