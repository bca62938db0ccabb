//! Exports a draft as a file. Every file written here can be imported again.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Draft, DraftCard};
use crate::deck::import::to_csv;
use crate::deck::{ATTRIBUTES, CARDS, decode_unicode, is_embedded, typed_value};
use crate::profile::{Document, Picture, decode, encode, is_stored_picture};

/// A draft that is not playable yet, exactly as it was typed.
#[derive(Serialize, Deserialize)]
struct Unfinished {
    draft: Draft,
}

impl Document for Unfinished {
    const VERSION: u32 = 1;
    const NAME: &str = "draft";
}

impl Draft {
    /// Writes a deck file if the draft is playable, or else an unfinished-deck file. Stored
    /// pictures are embedded. Also returns how many of them were missing from `pictures`.
    pub fn to_file(&self, pictures: &BTreeMap<String, String>) -> (String, usize) {
        let mut missing = 0;
        let mut embed = |image: &mut String| {
            if is_stored_picture(image) {
                *image = pictures.get(image).cloned().unwrap_or_default();
                missing += usize::from(image.is_empty());
            }
        };
        let json = if let Ok(deck) = self.deck() {
            let mut roster = deck.roster().clone();
            roster
                .detectives
                .iter_mut()
                .for_each(|card| embed(&mut card.image));
            roster.to_json()
        } else {
            let mut draft = self.clone();
            draft
                .cards
                .iter_mut()
                .for_each(|card| embed(&mut Rc::make_mut(card).image));
            encode(&Unfinished { draft })
        };
        (json + "\n", missing)
    }

    /// Reads the draft from an unfinished-deck file. Returns `None` for any other file, and for a
    /// draft that the workshop could not have made.
    pub fn of_unfinished(file: &[u8]) -> Option<Self> {
        let Unfinished { draft } = decode(&decode_unicode(file).ok()?).ok()?;
        let fits = draft.attributes.len() <= *ATTRIBUTES.end() && draft.cards.len() <= *CARDS.end();
        fits.then_some(draft)
    }

    /// The names of the stored pictures that the draft uses.
    pub fn kept_pictures(&self) -> Vec<String> {
        let images = self.cards.iter().map(|card| &card.image);
        images
            .filter(|image| is_stored_picture(image))
            .cloned()
            .collect()
    }

    /// Extracts the embedded pictures, and replaces each with its name.
    pub fn take_pictures(&mut self) -> Vec<Picture> {
        let embedded = self
            .cards
            .iter_mut()
            .filter(|card| is_embedded(&card.image));
        let take = |card: &mut Rc<DraftCard>| {
            let image = &mut Rc::make_mut(card).image;
            let picture = Picture::of(std::mem::take(image));
            image.clone_from(&picture.name);
            picture
        };
        embedded.map(take).collect()
    }

    /// Numbers are written in plain form. Any other text is written as it was typed.
    pub fn to_csv(&self) -> String {
        let columns = self.columns();
        let row = |card: &Rc<DraftCard>| {
            let values = columns
                .iter()
                .enumerate()
                .map(|(at, it)| match it.read(card.value(at)) {
                    // A row of blanks would be taken for a note under the table.
                    Ok(None) => "n/a".to_owned(),
                    Ok(value) => typed_value(value, &it.attribute),
                    Err(_) => card.value(at).to_owned(),
                });
            let prose = [card.biography.clone(), card.creator.clone()];
            [card.name.clone()]
                .into_iter()
                .chain(values)
                .chain(prose)
                .collect()
        };
        let attributes: Vec<_> = columns.iter().map(|it| it.attribute.clone()).collect();
        to_csv(
            &attributes,
            self.cards.iter().filter(|it| !it.is_blank()).map(row),
        )
    }
}
