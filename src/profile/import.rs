//! Merges a backup into this device's storage. Importing it a second time changes nothing.

use std::rc::Rc;

use super::document::{Unreadable, decode};
use super::small_games::SavedSmallGame;
use super::{
    Findings, History, NotSaved, OldRecords, Picture, Records, SavedGame, SavedGames, Settings,
    SingleDocument, Storage, Stored, Workshop, all_or_nothing, backup, is_stored_picture,
    migration,
};
use crate::deck::is_embedded;
use crate::messages::{Message, message};
use crate::rules::{qwetht::Qwetht, simon::Simon, smoothie::Smoothie};

/// The outcome of an import.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Whether the backup's settings differ from the ones in use.
    pub other_settings: bool,
    /// The small games that were not imported, because another is in progress on this device.
    pub left_out: Vec<&'static str>,
    /// How many games had been finished both here and in the backup.
    pub finished_twice: usize,
    /// How many Daily Cases are under way both here and in the backup.
    pub begun_twice: usize,
}

impl Imported {
    /// What to tell the player, as whole sentences.
    pub fn messages(&self) -> Vec<Message> {
        let mut messages = vec![message!("records-imported")];
        if self.finished_twice > 0 {
            messages.push(message!(
                "records-finished-twice",
                games = self.finished_twice
            ));
        }
        if self.begun_twice > 0 {
            messages.push(message!("records-begun-twice"));
        }
        let left_out = self.left_out.iter();
        messages.extend(left_out.map(|game| message!("records-left-out", game)));
        messages
    }
}

/// A backup that has been fully validated.
pub struct Backup {
    /// The caller must store these pictures before it merges the rest.
    pub pictures: Vec<Picture>,
    records: Vec<Part>,
    others: Vec<Part>,
}

impl Backup {
    /// The error says what is wrong with the file.
    pub fn read(file: &[u8]) -> Result<Self, Message> {
        let refuse = |cause, damaged| match cause {
            Unreadable::Newer => message!("records-backup-newer"),
            Unreadable::Damaged => damaged,
        };
        let not_whole = message!("records-backup-not-whole");
        let values = backup::values(file).map_err(|cause| refuse(cause, not_whole))?;

        let (mut pictures, mut records, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let (mut games, mut workshop) = (Vec::new(), Workshop::default());
        for (key, value) in values {
            let checked = if let Some(name) = SavedGame::parse_key(&key) {
                SavedGame::decode(name, &value).map(|game| games.push(game))
            } else if Workshop::owns_key(&key) {
                workshop.add_value(&key, &value)
            } else if is_stored_picture(&key) && is_embedded(&value) {
                pictures.push(Picture {
                    name: key,
                    data: value,
                });
                continue;
            } else {
                let is_records =
                    [History::KEY, Findings::KEY, OldRecords::KEY].contains(&key.as_str());
                let list = if is_records {
                    &mut records
                } else {
                    &mut others
                };
                check(key.clone(), value).map(|part| list.push(part))
            };
            checked.map_err(|cause| refuse(cause, message!("records-backup-damaged", key)))?;
        }
        others.push(games_part(latest_first(games)));
        others.push(Box::new(|import| {
            import.edit(|own, _| Workshop::merge(own, workshop))
        }));
        Ok(Self {
            pictures,
            records,
            others,
        })
    }

    /// Merges the whole backup or nothing. Local settings are kept unless `with_settings` is set.
    pub fn merge_into(
        self,
        storage: &dyn Storage,
        with_settings: bool,
    ) -> Result<Imported, NotSaved> {
        all_or_nothing(storage, |storage| {
            let mut import = Import {
                storage,
                with_settings,
                own_records: Records::default(),
                all_records: Records::default(),
                saved: Ok(()),
                outcome: Imported::default(),
            };
            // The records are merged first, since they show which games are over.
            import.own_records.load(storage, None);
            self.records.into_iter().for_each(|part| part(&mut import));
            import.all_records.load(storage, None);
            let [before, after] =
                [&import.own_records, &import.all_records].map(|it| it.second_endings().count());
            import.outcome.finished_twice = after.saturating_sub(before);
            self.others.into_iter().for_each(|part| part(&mut import));
            // Some values may have been here already, but only in memory, so flush them.
            import.saved.and(storage.flush()).map(|()| import.outcome)
        })
    }
}

struct Import<'a> {
    storage: &'a dyn Storage,
    with_settings: bool,
    /// The records before the import, and after it.
    own_records: Records,
    all_records: Records,
    saved: Result<(), NotSaved>,
    outcome: Imported,
}

impl Import<'_> {
    fn edit<T: Stored>(&mut self, change: impl FnOnce(&mut T, &mut Self)) {
        let mut before = T::default();
        before.load(self.storage, None);
        let mut after = before.clone();
        change(&mut after, self);
        self.saved = self.saved.and(after.save(&before, self.storage));
    }
}

/// A checked part of a backup, ready to be merged.
type Part = Box<dyn FnOnce(&mut Import)>;

fn check(key: String, text: String) -> Result<Part, Unreadable> {
    let value = text.as_str();
    match key.as_str() {
        Settings::KEY => part(value, merge_settings),
        History::KEY => part(value, |own, theirs, _| History::merge(own, theirs)),
        Findings::KEY => part(value, |own, theirs, _| Findings::merge(own, theirs)),
        OldRecords::KEY => part(value, |own, theirs, _| OldRecords::merge(own, theirs)),
        Simon::KEY => part(value, merge_small_game::<Simon>),
        Smoothie::KEY => part(value, merge_small_game::<Smoothie>),
        Qwetht::KEY => part(value, merge_small_game::<Qwetht>),
        _ if migration::LISTS.contains(&key.as_str()) => {
            let list = migration::games_in_list(value)?.into_iter();
            let games: Option<_> = list.map(migration::game_from_version_1).collect();
            games.map(games_part).ok_or(Unreadable::Damaged)
        }
        _ if is_stored_picture(&key) => Err(Unreadable::Damaged),
        // Values that were set aside, and keys that a later release added.
        _ => Ok(Box::new(move |import| {
            if import.storage.get(&key).is_none() {
                import.saved = import.saved.and(import.storage.set(&key, &text));
            }
        })),
    }
}

fn part<T: SingleDocument + 'static>(
    value: &str,
    merge: fn(&mut T, T, &mut Import),
) -> Result<Part, Unreadable> {
    let theirs = decode(value)?;
    Ok(Box::new(move |import| {
        import.edit(|own, import| merge(own, theirs, import));
    }))
}

/// A device with no settings takes the backup's. Hints are switched on only if the player asks for
/// the backup's settings, since hints mark games as assisted.
fn merge_settings(own: &mut Settings, mut theirs: Settings, import: &mut Import) {
    // Having seen the guided game is no preference, so it is never a difference.
    own.guided |= theirs.guided;
    theirs.guided = own.guided;
    if import.with_settings || import.storage.get(Settings::KEY).is_none() {
        *own = theirs.clone();
        own.hints &= import.with_settings;
    }
    import.outcome.other_settings = *own != theirs;
}

fn merge_small_game<G: SavedSmallGame>(own: &mut G, theirs: G, import: &mut Import) {
    if own.merge(theirs, &import.all_records) {
        import.outcome.left_out.push(G::NAME);
    }
}

fn latest_first(games: Vec<SavedGame>) -> Vec<SavedGame> {
    let games: SavedGames = games.into_iter().map(Rc::new).collect();
    games.all().map(|it| (**it).clone()).collect()
}

fn games_part(games: Vec<SavedGame>) -> Part {
    let merge = |own: &mut SavedGames, import: &mut Import| {
        let (before, after) = (&import.own_records, &import.all_records);
        let is_undecided = |game: &SavedGame| game.result().is_none();
        let finished_there = |game: &&Rc<SavedGame>| {
            is_undecided(game) && game.is_counted_in(after) && !game.is_counted_in(before)
        };
        // One id has room for one game, so it goes to the attempt that counts.
        let is_second_ending = |game: &SavedGame| {
            let result = game
                .result()
                .filter(|it| after.results().filter(|r| r.id == it.id).count() > 1);
            result.is_some_and(|result| after.second_endings().any(|it| it.is_same_ending(&result)))
        };
        for game in own
            .clone()
            .all()
            .filter(|it| finished_there(it) || is_second_ending(it))
        {
            own.remove(game.id);
        }
        for mut game in games {
            let finished_here = game.in_progress() && game.is_counted_in(before);
            if !finished_here && !is_second_ending(&game) {
                // The game may have been played further on this device, and then abandoned.
                game.assisted |= is_undecided(&game) && game.is_repeat(before);
                own.merge_as_oldest(game);
            }
        }
        own.close_mysteries(after);
        import.outcome.begun_twice += own.keep_one_try_a_day();
    };
    Box::new(|import| import.edit(merge))
}
