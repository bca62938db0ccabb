//! Everything stored, as one file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{ASIDE, Unreadable, decode, open, seal};
use super::{
    Cases, DailyCases, Document, Records, Settings, Storage, Workshop, is_kept, load, save,
};
use crate::deck::{self, is_embedded};
use crate::rules::{qwetht::Qwetht, simon::Simon, smoothie::Smoothie};

#[derive(Serialize, Deserialize)]
struct Backup {
    /// Each stored value, untouched, so that those set aside travel too.
    sleuth: BTreeMap<String, String>,
}

/// A checked part of a backup, ready to be taken in. It returns whether that will last.
type Step<'a> = Box<dyn FnOnce(&dyn Storage) -> bool + 'a>;

pub fn export(storage: &dyn Storage) -> String {
    let item = |key: String| storage.get(&key).map(|value| (key, value));
    let sleuth = storage.keys().into_iter().filter_map(item).collect();
    seal(&serde_json::to_string_pretty(&Backup { sleuth }).unwrap_or_default())
}

/// Merges a backup with what is here, and returns whether all of it will outlast the page.
/// The whole file is checked first, so a bad one changes nothing.
pub fn import(storage: &dyn Storage, file: &[u8]) -> Result<bool, String> {
    let refuse = |cause: &str| format!("{cause} Nothing has been changed.");
    let text = deck::unicode(file).unwrap_or_default();
    let backup: Backup = match open(&text).map(serde_json::from_str) {
        Ok(Ok(backup)) => backup,
        Err(Unreadable::Newer) => Err(refuse(NEWER))?,
        _ => Err(refuse(
            "This file is not a Sleuth backup, or not a whole one.",
        ))?,
    };
    let steps: Vec<Step> = (backup.sleuth.iter())
        .map(|(key, value)| {
            check(key, value).map_err(|cause| match cause {
                Unreadable::Newer => refuse(NEWER),
                Unreadable::Damaged => refuse(&format!("The backup's \"{key}\" is damaged.")),
            })
        })
        .collect::<Result<_, _>>()?;
    let failures = steps
        .into_iter()
        .map(|step| step(storage))
        .filter(|lasting| !lasting);
    Ok(failures.count() == 0)
}

const NEWER: &str = "This backup is from a newer release. Reload the page and try again.";

fn check<'a>(key: &'a str, value: &'a str) -> Result<Step<'a>, Unreadable> {
    match key {
        Settings::KEY => merging::<Settings>(value),
        Records::KEY => merging::<Records>(value),
        Cases::KEY => merging::<Cases>(value),
        DailyCases::KEY => merging::<DailyCases>(value),
        Workshop::KEY => merging::<Workshop>(value),
        Simon::KEY => merging::<Simon>(value),
        Smoothie::KEY => merging::<Smoothie>(value),
        Qwetht::KEY => merging::<Qwetht>(value),
        _ if is_kept(key) && !is_embedded(value) => Err(Unreadable::Damaged),
        // Pictures, values set aside, and whatever a later release has added.
        _ => Ok(Box::new(move |storage| {
            storage.get(key).is_some() || storage.set(key, value)
        })),
    }
}

fn merging<'a, T: Document + 'a>(value: &str) -> Result<Step<'a>, Unreadable> {
    let imported: T = decode(value)?;
    Ok(Box::new(move |storage| {
        let (mut own, _) = load::<T>(storage);
        own.merge(imported);
        save(storage, &own)
    }))
}

pub fn erase(storage: &dyn Storage) {
    storage.keys().iter().for_each(|key| storage.remove(key));
}

pub fn set_aside_count(storage: &dyn Storage) -> usize {
    storage
        .keys()
        .iter()
        .filter(|key| key.starts_with(ASIDE))
        .count()
}
