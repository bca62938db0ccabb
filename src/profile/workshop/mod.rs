mod keys;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Draft, Removed};
use crate::deck::{Deck, short_hash, tidy};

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

    /// The draft, ready to be edited.
    pub fn get_mut(&mut self, id: u64) -> Option<&mut Draft> {
        let found = self.drafts.iter_mut().find(|(other, _)| *other == id);
        let draft = Rc::make_mut(&mut found?.1);
        draft.upgrade();
        Some(draft)
    }

    /// Adds a draft, or replaces the one with this id.
    pub fn put(&mut self, id: u64, draft: Draft) {
        match self.drafts.iter_mut().find(|it| it.0 == id) {
            Some(own) => own.1 = Rc::new(draft),
            None => self.drafts.push((id, Rc::new(draft))),
        }
    }

    /// Adds an imported draft, and returns its id. It replaces a copy that is only part of it.
    pub fn put_imported(&mut self, new_id: u64, draft: Draft) -> u64 {
        let copy = self.drafts.iter().find(|it| it.1.is_part_of(&draft));
        let id = copy.map_or(new_id, |it| it.0);
        self.put(id, draft);
        id
    }

    /// The playable decks with their drafts' ids, newest first.
    pub fn decks(&self) -> impl Iterator<Item = (u64, Deck)> {
        self.drafts
            .iter()
            .rev()
            .filter_map(|(id, draft)| Some((*id, draft.deck().ok()?)))
    }

    /// The playable deck that fits a link's fingerprint best, and its draft's id.
    pub fn find(&self, fingerprint: &str) -> Option<(u64, Deck)> {
        // Checking a large draft is slow, so those whose title fits are tried first.
        let has_title =
            |it: &&(u64, Rc<Draft>)| fingerprint.contains(&short_hash(&tidy(&it.1.title)));
        let (likely, others): (Vec<_>, Vec<_>) = self.drafts.iter().rev().partition(has_title);
        let decks = likely
            .into_iter()
            .chain(others)
            .filter_map(|it| Some((it.0, it.1.deck().ok()?)));
        let mut alike = None;
        for (id, deck) in decks.filter(|it| it.1.has_fingerprint(fingerprint)) {
            if deck.exact_fingerprint().starts_with(fingerprint) {
                return Some((id, deck));
            }
            alike.get_or_insert((id, deck));
        }
        alike
    }

    /// Returns the workshop's copy of a deck from a link, and adds the deck if there is no copy. A
    /// link has no photos, and may omit the biographies.
    pub fn receive(&mut self, new_id: u64, sent: Deck) -> Deck {
        let mut id = new_id;
        let drafts = self.drafts.iter().rev();
        for (own_id, draft) in drafts.filter(|it| it.1.card_count() == sent.card_count()) {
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
