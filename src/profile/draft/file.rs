//! A draft as a file. Whatever is written here can be imported.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Draft, DraftCard};
use crate::deck::import::to_csv;
use crate::deck::{decode_unicode, is_embedded};
use crate::profile::{Document, Picture, decode, encode, is_kept};

/// A draft that is no deck yet, exactly as it was typed.
#[derive(Serialize, Deserialize)]
struct Unfinished {
    draft: Draft,
}

impl Document for Unfinished {
    const VERSION: u32 = 1;
    const NAME: &str = "unfinished deck";
}

impl Draft {
    /// A deck file if it can be played, and an unfinished deck's otherwise. Each kept picture is
    /// put in it, and the number says how many of those were not among `pictures`.
    pub fn to_file(&self, pictures: &BTreeMap<String, String>) -> (String, usize) {
        let mut missing = 0;
        let mut embed = |image: &mut String| {
            if is_kept(image) {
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

    /// The draft in an unfinished deck's file, if that is what this is.
    pub fn of_unfinished(file: &[u8]) -> Option<Self> {
        let Unfinished { draft } = decode(&decode_unicode(file).ok()?).ok()?;
        Some(draft)
    }

    /// The names of its kept pictures.
    pub fn kept_pictures(&self) -> Vec<String> {
        let images = self.cards.iter().map(|card| &card.image);
        images.filter(|image| is_kept(image)).cloned().collect()
    }

    /// Takes out the pictures that came in a file, and leaves their names.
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

    /// Numbers are written plainly, and whatever is not one as it was typed.
    pub fn to_csv(&self) -> String {
        let columns = self.columns();
        let row = |card: &Rc<DraftCard>| {
            let values = columns
                .iter()
                .enumerate()
                .map(|(at, it)| match it.read(card.value(at)) {
                    Ok(value) => value.map_or_else(String::new, |it| it.to_string()),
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
