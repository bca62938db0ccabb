//! Everything stored, as one file.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serializer};

use super::document::{ASIDE, Document, Unreadable, decode, unwrap, wrap};
use super::{
    NotSaved, Records, SavedGame, SavedGames, Settings, SingleDocument, Storage, Stored, Workshop,
    is_kept, migration, saved_games,
};
use crate::deck::{self, is_embedded};
use crate::rules::{qwetht::Qwetht, simon::Simon, smoothie::Smoothie};

/// The version of the file. Each document inside has its own.
const VERSION: u32 = 1;
const NEWER: &str = "This backup is from a newer release. Reload the page and try again.";

#[derive(Deserialize)]
struct Backup {
    /// Each stored value, untouched, so that those set aside travel too.
    sleuth: BTreeMap<String, String>,
}

/// A checked part of a backup, ready to be taken in.
type Part<'a> = Box<dyn FnOnce(&dyn Storage) -> Result<(), NotSaved> + 'a>;

pub fn export(storage: &dyn Storage) -> String {
    let item = |key: String| storage.get(&key).map(|value| (key, value));
    let items = storage.keys().into_iter().filter_map(item);
    let mut json = Vec::new();
    _ = serde_json::Serializer::pretty(&mut json).collect_map(items);
    let values = String::from_utf8_lossy(&json);
    wrap(VERSION, &format!(r#"{{"sleuth":{values}}}"#))
}

/// Merges a backup with what is here, and says whether all of it could be saved. The whole file
/// is checked first, so a bad one changes nothing, and the error says what is wrong with it.
pub fn import(storage: &dyn Storage, file: &[u8]) -> Result<Result<(), NotSaved>, String> {
    let refuse = |cause: &str| format!("{cause} Nothing has been changed.");
    let text = deck::unicode(file).unwrap_or_default();
    let backup: Backup = match unwrap(&text, VERSION).map(|(_, json)| serde_json::from_str(json)) {
        Ok(Ok(backup)) => backup,
        Err(Unreadable::Newer) => Err(refuse(NEWER))?,
        _ => Err(refuse(
            "This file is not a Sleuth backup, or not a whole one.",
        ))?,
    };

    let (mut parts, mut games) = (Vec::new(), Vec::new());
    for (key, value) in &backup.sleuth {
        let checked = if key.starts_with(saved_games::FOLDER) {
            decode(value).map(|game| games.push(Rc::new(game)))
        } else {
            check(key, value).map(|part| parts.push(part))
        };
        checked.map_err(|cause| match cause {
            Unreadable::Newer => refuse(NEWER),
            Unreadable::Damaged => refuse(&format!("The backup's \"{key}\" is damaged.")),
        })?;
    }
    let games: SavedGames = games.into_iter().collect();
    parts.push(games_part(games.all().map(|it| (**it).clone()).collect()));
    let saved = parts.into_iter().map(|part| part(storage));
    Ok(saved.fold(Ok(()), Result::and))
}

fn check<'a>(key: &'a str, value: &'a str) -> Result<Part<'a>, Unreadable> {
    match key {
        Settings::KEY => single_part::<Settings>(value),
        Records::KEY => single_part::<Records>(value),
        Workshop::KEY => single_part::<Workshop>(value),
        Simon::KEY => single_part::<Simon>(value),
        Smoothie::KEY => single_part::<Smoothie>(value),
        Qwetht::KEY => single_part::<Qwetht>(value),
        _ if migration::LISTS.contains(&key) => {
            let list = migration::games_in_list(value)?.into_iter();
            let games: Option<_> = list.map(|json| SavedGame::migrate(1, json)).collect();
            games.map(games_part).ok_or(Unreadable::Damaged)
        }
        _ if is_kept(key) && !is_embedded(value) => Err(Unreadable::Damaged),
        // Pictures, values set aside, and whatever a later release has added.
        _ => Ok(Box::new(move |storage| match storage.get(key) {
            Some(_) => Ok(()),
            None => storage.set(key, value),
        })),
    }
}

fn single_part<'a, T: SingleDocument + 'a>(value: &str) -> Result<Part<'a>, Unreadable> {
    let imported: T = decode(value)?;
    Ok(editing(|own: &mut T| own.merge(imported)))
}

fn games_part<'a>(games: Vec<SavedGame>) -> Part<'a> {
    editing(|own: &mut SavedGames| games.into_iter().for_each(|game| own.merge_as_oldest(game)))
}

fn editing<'a, T: Stored>(edit: impl FnOnce(&mut T) + 'a) -> Part<'a> {
    Box::new(|storage| {
        let mut before = T::default();
        before.load(storage, None);
        let mut after = before.clone();
        edit(&mut after);
        after.save(&before, storage)
    })
}

pub fn erase(storage: &dyn Storage) {
    storage.keys().iter().for_each(|key| storage.remove(key));
}

pub fn set_aside_count(storage: &dyn Storage) -> usize {
    let keys = storage.keys();
    keys.iter().filter(|key| key.starts_with(ASIDE)).count()
}
