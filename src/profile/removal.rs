//! Removing things from the workshop so that they can be put back, without undoing later edits.

use super::{Draft, DraftCard, Workshop};
use crate::deck::Attribute;

/// A part of the open deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Deck,
    Card(usize),
    Picture(usize),
    Attribute(usize),
}

/// Positions stay true as long as things are put back in the reverse order of their going.
#[derive(Debug, PartialEq, Eq)]
pub struct Removed {
    pub name: String,
    deck: u64,
    part: Part,
}

#[derive(Debug, PartialEq, Eq)]
enum Part {
    Deck(Draft),
    Card(usize, DraftCard),
    Picture(usize, String),
    /// With each card's number for it.
    Attribute(usize, Attribute, Vec<String>),
}

impl Workshop {
    pub fn remove(&mut self, what: Removal) -> Option<Removed> {
        let deck = self.open?;
        let draft = self.open_mut()?;
        let (name, part) = match what {
            Removal::Deck => {
                let draft = draft.clone();
                self.drafts.retain(|(id, _)| *id != deck);
                (draft.name().to_owned(), Part::Deck(draft))
            }
            Removal::Card(at) => {
                let name = draft.cards.get(at)?.label().to_owned();
                (name, Part::Card(at, draft.cards.remove(at)))
            }
            Removal::Picture(at) => {
                let image = std::mem::take(&mut draft.cards.get_mut(at)?.image);
                ("the picture".to_owned(), Part::Picture(at, image))
            }
            Removal::Attribute(at) => {
                let name = draft.attributes.get(at)?.name.clone();
                let take = |card: &mut DraftCard| match at < card.values.len() {
                    true => card.values.remove(at),
                    false => String::new(),
                };
                let values = draft.cards.iter_mut().map(take).collect();
                (
                    name,
                    Part::Attribute(at, draft.attributes.remove(at), values),
                )
            }
        };
        Some(Removed { name, deck, part })
    }

    pub fn restore(&mut self, removed: &Removed) {
        self.open = Some(removed.deck);
        match (&removed.part, self.open_mut()) {
            (Part::Deck(draft), None) => self.add(removed.deck, draft.clone()),
            (Part::Card(at, card), Some(draft)) => {
                draft.cards.insert(draft.cards.len().min(*at), card.clone())
            }
            (Part::Picture(at, image), Some(draft)) => {
                if let Some(card) = draft.cards.get_mut(*at) {
                    card.image.clone_from(image);
                }
            }
            (Part::Attribute(at, attribute, values), Some(draft)) => {
                let at = draft.attributes.len().min(*at);
                draft.attributes.insert(at, attribute.clone());
                for (index, card) in draft.cards.iter_mut().enumerate() {
                    card.values.resize(card.values.len().max(at), String::new());
                    card.values
                        .insert(at, values.get(index).cloned().unwrap_or_default());
                }
            }
            _ => {}
        }
    }
}
