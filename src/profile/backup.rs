//! Exports what is in storage as one backup file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serializer};

use super::Storage;
use super::document::{ASIDE, Unreadable, unwrap, wrap};
use super::seat_tokens;
use crate::deck;

/// The version of the file. Each document inside has its own.
const VERSION: u32 = 1;

/// Seat tokens are left out, since anyone who was given the file could take those seats.
pub fn export(storage: &dyn Storage, pictures: BTreeMap<String, String>) -> String {
    let item = |key: String| storage.get(&key).map(|value| (key, value));
    let mut items = pictures;
    let is_token = |key: &String| {
        key.trim_start_matches(ASIDE)
            .starts_with(seat_tokens::FOLDER)
    };
    let keys = storage.keys().into_iter().filter(|key| !is_token(key));
    items.extend(keys.filter_map(item));
    let mut json = Vec::new();
    _ = serde_json::Serializer::pretty(&mut json).collect_map(items);
    let values = String::from_utf8_lossy(&json);
    wrap(VERSION, &format!(r#"{{"sleuth":{values}}}"#))
}

/// The raw stored values in a backup, including the unreadable ones that were set aside.
pub(super) fn values(file: &[u8]) -> Result<BTreeMap<String, String>, Unreadable> {
    #[derive(Deserialize)]
    struct Backup {
        sleuth: BTreeMap<String, String>,
    }

    let text = deck::decode_unicode(file).unwrap_or_default();
    let backup = serde_json::from_str::<Backup>(unwrap(&text, VERSION)?.1);
    backup.map(|it| it.sleuth).or(Err(Unreadable::Damaged))
}

pub fn erase(storage: &dyn Storage) {
    storage.keys().iter().for_each(|key| storage.remove(key));
}

pub fn set_aside_count(storage: &dyn Storage) -> usize {
    let keys = storage.keys();
    keys.iter().filter(|key| key.starts_with(ASIDE)).count()
}
