use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Document, Draft, Removed, SingleDocument};
use crate::deck::Deck;

/// The player's own decks. Each has an id, which its URL and other tabs use to find it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workshop {
    pub drafts: Vec<(u64, Rc<Draft>)>,
    /// What can be undone, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<Rc<Removed>>,
}

impl Workshop {
    pub fn get(&self, id: u64) -> Option<&Rc<Draft>> {
        let found = self.drafts.iter().find(|(other, _)| *other == id);
        found.map(|(_, draft)| draft)
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut Draft> {
        let found = self.drafts.iter_mut().find(|(other, _)| *other == id);
        found.map(|(_, draft)| Rc::make_mut(draft))
    }

    /// Adds a draft, or replaces the one with this id.
    pub fn put(&mut self, id: u64, draft: Draft) {
        match self.get_mut(id) {
            Some(own) => *own = draft,
            None => self.drafts.push((id, Rc::new(draft))),
        }
    }

    /// The playable decks with their drafts' ids, newest first.
    pub fn decks(&self) -> impl Iterator<Item = (u64, Deck)> {
        self.drafts
            .iter()
            .rev()
            .filter_map(|(id, draft)| Some((*id, draft.deck().ok()?)))
    }

    /// The playable deck with a link's fingerprint. A deck that also looks the same is preferred.
    pub fn find(&self, fingerprint: &str) -> Option<Deck> {
        let mut alike = None;
        for (_, deck) in self
            .decks()
            .filter(|(_, deck)| deck.has_fingerprint(fingerprint))
        {
            if deck.full_fingerprint() == fingerprint {
                return Some(deck);
            }
            alike.get_or_insert(deck);
        }
        alike
    }

    /// Returns the workshop's copy of a deck from a link, and adds the deck if there is no copy. A
    /// link has no photos, and may omit the biographies.
    pub fn receive(&mut self, new_id: u64, sent: Deck) -> Deck {
        let mut id = new_id;
        for (own_id, draft) in self.drafts.iter().rev() {
            let Ok(own) = draft.deck() else { continue };
            if own.portable() == sent || own.portable().without_prose() == sent {
                return own;
            } else if own == sent.without_prose() {
                id = *own_id;
            }
        }
        self.put(id, sent.roster().into());
        sent
    }

    /// Where a deck has been edited since the backup, both versions are kept.
    pub(super) fn merge(&mut self, imported: Self) {
        imported
            .drafts
            .into_iter()
            .for_each(|(id, draft)| self.add_unless_present(id, draft));
    }

    /// Adds a draft unless an equal one exists. It gets another id if its own is taken.
    pub(super) fn add_unless_present(&mut self, mut id: u64, draft: Rc<Draft>) {
        if self.drafts.iter().all(|(_, own)| *own != draft) {
            while self.get(id).is_some() {
                id = id.wrapping_add(1);
            }
            self.drafts.push((id, draft));
        }
    }
}

impl Document for Workshop {
    const VERSION: u32 = 1;
    const NAME: &str = "workshop";
}

impl SingleDocument for Workshop {
    const KEY: &str = "workshop";

    fn reconcile(&mut self, theirs: Self) {
        self.merge(theirs);
    }
}
