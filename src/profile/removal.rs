//! Removals in the workshop, which can be undone without losing later edits.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Draft, DraftCard, Workshop};
use crate::deck::{ATTRIBUTES, Attribute, CARDS, excerpt};
use crate::messages::{Message, message};

/// How many removals can be undone. Removed decks do not count, and stay until dismissed.
const REMEMBERED: usize = 20;

/// A part of a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Deck,
    Card(usize),
    Attribute(usize),
}

/// An undo entry. Its indices are valid only if removals are undone in reverse order.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removed {
    pub deck: u64,
    part: Part,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Deck(Rc<Draft>),
    Card(usize, Rc<DraftCard>),
    /// The attribute's index, the attribute, and each card's value for it.
    Attribute(usize, Attribute, Vec<String>),
    Cells(Vec<Overwritten>),
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Overwritten {
    card: usize,
    /// The column in the grid, or `None` for the picture.
    column: Option<usize>,
    before: String,
    after: String,
}

impl Removed {
    /// What was done.
    pub fn description(&self) -> Message {
        match &self.part {
            Part::Deck(draft) => message!("workshop-removed", name = draft.label()),
            Part::Card(_, card) => message!("workshop-removed", name = card.label()),
            Part::Attribute(_, it, _) => message!("workshop-removed", name = excerpt(&it.name)),
            Part::Cells(cells) if cells.iter().any(|it| it.column.is_some()) => {
                message!("workshop-pasted-over")
            }
            Part::Cells(cells) if cells.iter().all(|it| it.after.is_empty()) => {
                message!("workshop-removed-picture")
            }
            Part::Cells(_) => message!("workshop-replaced-picture"),
        }
    }
}

impl Workshop {
    pub fn remove(&mut self, deck: u64, what: Removal) -> Option<()> {
        let part = match what {
            Removal::Deck => {
                let at = self.drafts.iter().position(|(id, _)| *id == deck)?;
                let (_, draft) = self.drafts.remove(at);
                Part::Deck(draft)
            }
            Removal::Card(at) => {
                let cards = &mut self.get_mut(deck)?.cards;
                cards.get(at)?;
                Part::Card(at, cards.remove(at))
            }
            Removal::Attribute(at) => {
                let draft = self.get_mut(deck)?;
                let spare = draft.attributes.len() > *ATTRIBUTES.start();
                draft.attributes.get(at).filter(|_| spare)?;
                let take = |card: &mut Rc<DraftCard>| match at < card.values.len() {
                    true => Rc::make_mut(card).values.remove(at),
                    false => String::new(),
                };
                let values = draft.cards.iter_mut().map(take).collect();
                Part::Attribute(at, draft.attributes.remove(at), values)
            }
        };
        self.remember(deck, part);
        Some(())
    }

    /// Applies a change that may overwrite cells or pictures, and records how to undo it.
    pub fn overwrite(&mut self, deck: u64, change: impl FnOnce(&mut Draft)) -> Option<()> {
        let draft = self.get_mut(deck)?;
        let before = draft.cards.clone();
        change(draft);
        let blanks = std::iter::repeat_with(Rc::default);
        let pairs = before.into_iter().chain(blanks).zip(&draft.cards);
        let cells: Vec<Overwritten> = (pairs.enumerate())
            .flat_map(|(at, (before, after))| differences(at, &before, after))
            .collect();
        if cells.iter().any(|it| !it.before.is_empty()) {
            self.remember(deck, Part::Cells(cells));
        }
        Some(())
    }

    /// The reason why the last removal cannot be undone at present, if any.
    pub fn undo_obstacle(&self) -> Option<Message> {
        let last = self.removed.last()?;
        let draft = self.get(last.deck)?;
        match last.part {
            Part::Card(..) if draft.cards.len() >= *CARDS.end() => {
                Some(message!("workshop-undo-deck-full"))
            }
            Part::Attribute(..) if is_full(draft) && !ends_with_unused(draft) => {
                Some(message!("workshop-undo-attributes-full"))
            }
            _ => None,
        }
    }

    pub fn undo(&mut self) -> Option<()> {
        self.undo_obstacle().is_none().then_some(())?;
        let removed = self.removed.pop()?;
        match (&removed.part, self.get_mut(removed.deck)) {
            (Part::Deck(draft), None) => self.drafts.push((removed.deck, draft.clone())),
            // An imported backup has since restored a deck with that id.
            (Part::Deck(draft), Some(_)) => self.add_unless_present(removed.deck, draft.clone()),
            (Part::Card(at, card), Some(draft)) => {
                draft.cards.insert(draft.cards.len().min(*at), card.clone());
            }
            (Part::Attribute(at, attribute, values), Some(draft)) => {
                restore_attribute(draft, *at, attribute.clone(), values);
            }
            (Part::Cells(cells), Some(draft)) => {
                cells.iter().for_each(|cell| _ = restore_cell(draft, cell));
            }
            (_, None) => {}
        }
        Some(())
    }

    /// Discards the last undo entry. That deck's earlier entries are discarded too, since their
    /// indices are valid only after this one is undone.
    pub fn forget(&mut self) -> Option<()> {
        let deck = self.removed.pop()?.deck;
        (self.removed).retain(|it| it.deck != deck || matches!(it.part, Part::Deck(_)));
        Some(())
    }

    fn remember(&mut self, deck: u64, part: Part) {
        self.removed.push(Rc::new(Removed { deck, part }));
        let is_part = |it: &Rc<Removed>| !matches!(it.part, Part::Deck(_));
        if self.removed.iter().filter(|it| is_part(it)).count() > REMEMBERED
            && let Some(oldest) = self.removed.iter().position(is_part)
        {
            self.removed.remove(oldest);
        }
    }
}

fn text(card: &DraftCard, column: Option<usize>) -> &str {
    column.map_or(&card.image, |column| card.cell(column))
}

fn differences(card: usize, before: &DraftCard, after: &DraftCard) -> Vec<Overwritten> {
    let columns = (0..=*ATTRIBUTES.end()).map(Some).chain([None]);
    let changed = columns.filter(|&column| text(before, column) != text(after, column));
    let note = |column| Overwritten {
        card,
        column,
        before: text(before, column).to_owned(),
        after: text(after, column).to_owned(),
    };
    changed.map(note).collect()
}

/// Restores a cell's old text, unless the cell has been edited again.
fn restore_cell(draft: &mut Draft, cell: &Overwritten) -> Option<()> {
    let card = draft.card_mut(cell.card)?;
    (text(card, cell.column) == cell.after).then(|| match cell.column {
        Some(column) if column > *ATTRIBUTES.end() => {}
        Some(column) => card.set_cell(column, cell.before.clone()),
        None => card.image.clone_from(&cell.before),
    })
}

fn is_full(draft: &Draft) -> bool {
    draft.attributes.len() >= *ATTRIBUTES.end()
}

/// Whether the last attribute has no values, and so can be dropped to make room.
fn ends_with_unused(draft: &Draft) -> bool {
    let last = draft.attributes.len().saturating_sub(1);
    draft.cards.iter().all(|card| card.value(last).is_empty())
}

fn restore_attribute(draft: &mut Draft, at: usize, mut attribute: Attribute, values: &[String]) {
    if is_full(draft) {
        draft.attributes.pop();
    }
    if draft.has_attribute(&attribute.name) {
        attribute.name = draft.free_name(&attribute.name, 2);
    }
    let (count, at) = (draft.attributes.len(), draft.attributes.len().min(at));
    draft.attributes.insert(at, attribute);
    for (index, card) in draft.cards.iter_mut().map(Rc::make_mut).enumerate() {
        card.values.resize(count, String::new());
        card.values
            .insert(at, values.get(index).cloned().unwrap_or_default());
    }
}
