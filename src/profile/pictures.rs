//! Pictures from the player's device. Each is stored once, under a hash of its content, and decks
//! hold only that name, so saving a draft or a move stays fast with any number of pictures.
//!
//! Pictures are too large for [`Storage`], where the first release stored them, so they have their
//! own database in `ui/platform/pictures.rs`.

use super::Storage;
use crate::deck::{digest, is_embedded};

const FOLDER: &str = "kept/";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub name: String,
    /// A `data:` URL.
    pub data: String,
}

impl Picture {
    pub fn of(data: String) -> Self {
        let name = format!("{FOLDER}{}", digest(data.as_bytes()));
        Self { name, data }
    }

    /// Reads a picture that the first release left in [`Storage`].
    pub fn in_storage(storage: &dyn Storage, name: &str) -> Option<Self> {
        let data = storage
            .get(name)
            .filter(|it| is_stored_picture(name) && is_embedded(it))?;
        Some(Self {
            name: name.to_owned(),
            data,
        })
    }
}

/// Whether a card's image, or a storage key, is the name of a stored picture.
pub fn is_stored_picture(image: &str) -> bool {
    image.starts_with(FOLDER)
}

/// The pictures in `names` that nothing in storage refers to: no draft, undo entry, game or value
/// that was set aside.
pub fn unused_pictures(storage: &dyn Storage, mut names: Vec<String>) -> Vec<String> {
    let keys = storage
        .keys()
        .into_iter()
        .filter(|key| !is_stored_picture(key));
    for text in keys.filter_map(|key| storage.get(&key)) {
        names.retain(|name| !text.contains(name));
    }
    names
}
