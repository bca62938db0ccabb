use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Storage;
use crate::deck::digest;

/// The format that this release writes.
pub(super) const VERSION: u32 = 1;
/// Starts the keys of values that could not be read.
pub(super) const ASIDE: &str = "aside:";

/// Something that is stored whole, as `{"version": 1, "data": …}`.
pub trait Document: Serialize + DeserializeOwned + Default {
    const KEY: &str;
    /// What the player would call it, after "your".
    const NAME: &str;

    /// Takes in the same document from a backup. Doing so twice changes no more than once.
    fn merge(&mut self, imported: Self);
}

#[derive(Deserialize)]
pub(super) struct Envelope<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// A stored value could not be read, and has been moved out of harm's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub name: &'static str,
    pub cause: Unreadable,
}

impl SetAside {
    pub fn message(self) -> String {
        let cause = match self.cause {
            Unreadable::Damaged => "the data is damaged",
            Unreadable::Newer => "the data is from a newer release",
        };
        format!(
            "Your {} could not be opened: {cause}. It has been set aside, not erased.",
            self.name
        )
    }
}

/// The stored document, or a new one when there is none that can be read.
pub fn load<T: Document>(storage: &dyn Storage) -> (T, Option<SetAside>) {
    let Some(text) = storage.get(T::KEY) else {
        return (T::default(), None);
    };
    match decode(&text) {
        Ok(document) => (document, None),
        Err(cause) => {
            set_aside(storage, T::KEY, &text);
            (
                T::default(),
                Some(SetAside {
                    name: T::NAME,
                    cause,
                }),
            )
        }
    }
}

/// The stored document if it can be read. One that cannot is left for [`load`] to report.
pub fn peek<T: Document>(storage: &dyn Storage) -> Option<T> {
    decode(&storage.get(T::KEY)?).ok()
}

/// Returns `false` when the document will not outlast the page.
pub fn save<T: Document>(storage: &dyn Storage, document: &T) -> bool {
    serde_json::to_string(document).is_ok_and(|data| storage.set(T::KEY, &seal(&data)))
}

pub(super) fn decode<T: Document>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(open(text)?).map_err(|_| Unreadable::Damaged)
}

pub(super) fn seal(data: &str) -> String {
    format!(r#"{{"version":{VERSION},"data":{data}}}"#)
}

/// The data inside an envelope. A migration from an older version belongs here.
pub(super) fn open(text: &str) -> Result<&str, Unreadable> {
    match serde_json::from_str(text) {
        Ok(Envelope {
            version: VERSION,
            data: Some(data),
        }) => Ok(data.get()),
        Ok(Envelope { version, .. }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn set_aside(storage: &dyn Storage, key: &str, text: &str) {
    if storage.set(&format!("{ASIDE}{key}:{}", digest(text.as_bytes())), text) {
        storage.remove(key);
    } else {
        storage.shield(key);
    }
}
