//! Pictures from the player's device. Each is stored once, under a name made from its content,
//! and decks hold only that name, so saving a draft or a move stays quick however many there are.

use super::{NotSaved, Storage};
use crate::deck::{digest, is_embedded};

const FOLDER: &str = "kept/";

/// Whether a card's picture, or a storage key, names a kept picture.
pub fn is_kept(image: &str) -> bool {
    image.starts_with(FOLDER)
}

/// Stores a `data:` picture. Returns its name, and whether it was saved.
pub fn keep_picture(storage: &dyn Storage, picture: &str) -> (String, Result<(), NotSaved>) {
    let name = format!("{FOLDER}{}", digest(picture.as_bytes()));
    let saved = storage.set(&name, picture);
    (name, saved)
}

pub fn kept_picture(storage: &dyn Storage, name: &str) -> Option<String> {
    storage.get(name).filter(|picture| is_embedded(picture))
}

/// Frees the pictures that nothing stored mentions, be it a draft, a game or a value set aside.
pub fn sweep_pictures(storage: &dyn Storage) {
    let (pictures, others): (Vec<String>, Vec<String>) =
        storage.keys().into_iter().partition(|key| is_kept(key));
    let texts: Vec<String> = others.iter().filter_map(|key| storage.get(key)).collect();
    for picture in pictures {
        if !texts.iter().any(|text| text.contains(&picture)) {
            storage.remove(&picture);
        }
    }
}
