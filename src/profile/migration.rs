//! Migrates version 1 of saved games: two lists, in which each game's log recorded its waits but
//! not the computer's calls.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::document::{self, SetAside, Unreadable};
use super::step::last_person_to_call;
use super::{DeckSource, GameKind, SavedGame, SavedGames, Storage, Stored};
use crate::deck::Deck;
use crate::rules::Refused;
use crate::rules::sleuth::{Day, Length, Move, Opponent, Setup, Variant};

/// The keys of the two lists.
pub const LISTS: [&str; 2] = ["daily", "cases"];

#[derive(Deserialize)]
struct Version1 {
    id: u64,
    deck: Deck,
    level: String,
    quick: bool,
    seed: u64,
    /// A digit for each person's call, and a full stop for each wait that ended.
    actions: String,
    custom: bool,
    day: Option<Day>,
    assisted: bool,
}

/// Version 1 did not log the computer's calls, so they are computed again.
pub fn game_from_version_1(json: &str) -> Option<SavedGame> {
    let old: Version1 = serde_json::from_str(json).ok()?;
    let length = if old.quick {
        Length::Quick
    } else {
        Length::Full
    };
    let source = if old.custom {
        DeckSource::Workshop
    } else {
        DeckSource::Site
    };
    let setup = Setup::against(Opponent::from_key(&old.level)?, length, old.seed);
    let mut saved = SavedGame::new(old.id, Variant::Classic, &old.deck, source, setup);
    saved.kind = old.day.map_or(GameKind::Regular, GameKind::Daily);
    saved.assisted = old.assisted;
    for symbol in old.actions.chars() {
        let taken = match symbol {
            '.' => end_wait(&mut saved),
            digit => saved.play(Move::Classic(digit.to_digit(10)? as usize)),
        };
        taken.ok()?;
    }
    Some(saved)
}

/// In version 1, any press ended a hand-over, and the same person calling again needed none.
fn end_wait(saved: &mut SavedGame) -> Result<(), Refused> {
    saved.reveal_card().or_else(|_| saved.advance())?;
    let game = saved.game().as_classic().ok_or(Refused)?;
    if last_person_to_call(game) == Some(game.notebook().caller()) {
        _ = saved.reveal_card();
    }
    Ok(())
}

/// The JSON of each game in a list, most recent first.
pub fn games_in_list(text: &str) -> Result<Vec<&str>, Unreadable> {
    let (_, json) = document::unwrap(text, 1)?;
    let games: Vec<&RawValue> = serde_json::from_str(json).or(Err(Unreadable::Damaged))?;
    Ok(games.into_iter().map(RawValue::get).collect())
}

/// Gives each game in the stored lists a key of its own, and adds it to `games`.
pub fn split_lists(storage: &dyn Storage, games: &mut SavedGames) -> Vec<SetAside> {
    let mut report = Vec::new();
    for key in LISTS {
        split_list(storage, key, games, &mut report);
    }
    report
}

/// Moves games one at a time, and removes each from the list only after it is saved. This needs
/// free space for only one game, and cannot lose any.
fn split_list(
    storage: &dyn Storage,
    key: &str,
    games: &mut SavedGames,
    report: &mut Vec<SetAside>,
) {
    let Some(text) = storage.get(key) else { return };
    let name = SavedGame::NAME;
    let list = match games_in_list(&text) {
        Ok(list) if list.is_empty() => return storage.remove(key),
        Ok(list) => list,
        Err(cause) => return report.push(document::set_aside(storage, key, &text, name, cause)),
    };

    let mut all_moved = true;
    for (index, json) in list.iter().enumerate().rev() {
        let moved = if let Some(game) = game_from_version_1(json) {
            let before = games.clone();
            games.merge_as_latest(game);
            games.save(&before, storage)
        } else {
            let (text, cause) = (document::wrap(1, json), Unreadable::Damaged);
            report.push(SetAside { name, cause });
            storage.set(&document::aside_key(key, &text), &text)
        };
        all_moved &= moved.is_ok();
        match &list[..index] {
            _ if !all_moved => {}
            [] => storage.remove(key),
            rest => _ = storage.set(key, &document::wrap(1, &format!("[{}]", rest.join(",")))),
        }
    }
}
