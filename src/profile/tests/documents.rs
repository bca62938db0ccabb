use std::rc::Rc;

use serde_json::Value;

use super::*;
use crate::deck::samples;
use crate::profile::document::{Unreadable, encode};
use crate::rules::qwetht::{self, Qwetht};
use crate::rules::simon::Simon;
use crate::rules::sleuth::{Calling, Day, Variant};
use crate::rules::smoothie::{Board, Smoothie};
use crate::rules::{Dice, Playable};

/// Whether every value in `old` is still in `new`, at the same place. `new` may have more.
fn holds_all_of(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(old) => old.iter().all(|(key, it)| holds_all_of(&new[key], it)),
        Value::Array(old) => (old.iter().enumerate()).all(|(at, it)| holds_all_of(&new[at], it)),
        _ => new == old,
    }
}

/// Loads and saves each fixture, ignoring the fields that the current format drops.
#[test]
fn no_version_loses_a_value_on_the_way_through() {
    fn rewrite<T: SingleDocument>(from: &Memory, to: &Memory) {
        to.set(T::KEY, &encode(&opened::<T>(from))).unwrap();
    }

    for backup in EVERY_VERSION {
        let (old, new) = (Memory::holding(backup), Memory::default());
        opened::<Profile>(&Memory::holding(backup))
            .save(&Profile::default(), &new)
            .unwrap();
        for rewrite in [
            rewrite::<Settings>,
            rewrite::<OldRecords>,
            rewrite::<Simon>,
            rewrite::<Smoothie>,
            rewrite::<Qwetht>,
        ] {
            rewrite(&old, &new);
        }
        let is_moved =
            |key: &String| is_stored_picture(key) || migration::LISTS.contains(&key.as_str());
        // The workshop's keys have changed, so it is compared in its form under one key.
        new.set("workshop", &encode(&opened::<Workshop>(&new)))
            .unwrap();
        for key in old.keys().iter().filter(|key| !is_moved(key)) {
            let data = |it: &Memory| it.get(key).unwrap().parse::<Value>().unwrap()["data"].take();
            let mut before = data(&old);
            if let Some(fields) = before.as_object_mut() {
                fields.retain(|name, _| name != "open" && name != "more_names");
            }
            // An undo entry's sentence is now made from the entry, in the player's language.
            let removals = before.get_mut("removed").and_then(Value::as_array_mut);
            for removal in removals.into_iter().flatten() {
                removal.as_object_mut().unwrap().remove("deed");
            }
            assert!(holds_all_of(&data(&new), &before), "{key}");
        }
    }
}

#[test]
fn every_version_opens_whole() {
    for backup in [VERSION_1, VERSION_2] {
        let storage = Memory::holding(backup);
        assert_eq!(opened::<Settings>(&storage).pace, Pace::Manual);
        assert_eq!(opened::<OldRecords>(&storage).days.best_streak(), 1);
        assert_eq!(opened::<Simon>(&storage).score(), Some(1));
        assert_eq!(opened::<Smoothie>(&storage).moves(), 2);
        let run = opened::<Qwetht>(&storage).run.unwrap();
        assert_eq!(run.phase, qwetht::Phase::Facing);
        let workshop = opened::<Workshop>(&storage);
        assert!(Picture::in_storage(&storage, &workshop.drafts[0].1.cards[0].image).is_some());
    }
}

#[test]
fn the_history_replays_and_names_open_whole() {
    let storage = Memory::holding(VERSION_3);
    let history: History = opened(&storage);
    assert_eq!((history.results.len(), history.abandoned.len()), (3, 1));
    let records: Records = opened(&storage);
    let table = Category::smoothie(Board::Easy);
    let line = records.scores().table(&table).next().unwrap();
    assert_eq!((&*line.name, line.renames), ("Cy", 0));
    let games: SavedGames = opened(&storage);
    let marks: Vec<_> = games
        .all()
        .map(|it| (it.is_replay, it.names.concat()))
        .collect();
    assert_eq!(
        marks,
        [(false, "AdaBo"), (true, ""), (false, "")].map(|it| (it.0, it.1.to_owned()))
    );
}

#[test]
fn games_of_wits_and_their_results_open_whole() {
    let storage = Memory::holding(VERSION_4);
    let games: SavedGames = opened(&storage);
    let outline: Vec<_> = (games
        .all()
        .map(|it| (it.kind, it.par.is_some(), it.round_number())))
    .collect();
    assert_eq!(
        outline,
        [
            (GameKind::Regular, false, 4),
            (GameKind::Past(Day(20_812)), true, 7),
            (GameKind::Daily(Day(20_813)), true, 7),
        ]
    );
    let history: History = opened(&storage);
    let result = |game: &Rc<SavedGame>| game.result().map(|it| (it.tricks, it.past_day));
    let recorded = history
        .results
        .iter()
        .rev()
        .map(|it| (it.tricks, it.past_day));
    assert!(games.all().filter_map(result).eq(recorded));
}

#[test]
fn units_unknown_values_and_what_can_be_undone_open_whole() {
    let storage = Memory::holding(VERSION_5);
    let mut workshop: Workshop = opened(&storage);
    while workshop.undo().is_some() {}
    assert_eq!(workshop.drafts[1].1.cards[0].name, "Half done");
    let deck = workshop.drafts[0].1.check().unwrap();
    let shown = [(0, 1), (0, 3), (2, 2), (2, 4)].map(|(card, at)| deck.value_in_english(card, at));
    assert_eq!(shown, ["£3.50", "642 BC", "n/a", "7.5%"]);
}

#[test]
fn tables_challenges_and_seats_online_open_whole() {
    let storage = Memory::holding(VERSION_6);
    let games = saved_games(&storage);
    let [classic, wits] = Variant::ALL.map(|it| games.of_variant(it).collect::<Vec<_>>());
    assert_eq!(classic[0].challenge.as_ref().unwrap().score().points, 7);
    assert_eq!(classic[1].names, ["Ada", "Bo", "", "Di"]);
    assert_eq!(wits[0].step(), Step::HandOver);
    assert_eq!(opened::<History>(&storage).results.len(), 1);
    assert_eq!(opened::<SeatTokens>(&storage).held().count(), 1);
}

#[test]
fn all_four_names_open_from_either_version_of_the_settings() {
    for backup in [VERSION_6, VERSION_7] {
        let settings: Settings = opened(&Memory::holding(backup));
        assert_eq!(settings.names, ["Ada", "Bo", "", "Di"]);
    }
}

#[test]
fn a_workshop_with_a_key_for_each_deck_opens_whole() {
    let workshop: Workshop = opened(&Memory::holding(VERSION_8));
    let names: Vec<&str> = workshop
        .drafts
        .iter()
        .map(|it| it.1.title.as_str())
        .collect();
    assert_eq!(names, ["Old roads", "Rivers"]);
    assert_eq!(
        workshop.removed[0].description().to_string(),
        "Removed Amber Road."
    );
    let rivers = workshop.drafts[1].1.check().unwrap();
    assert_eq!(rivers.value_in_english(1, 0), "1200 km");
}

#[test]
fn only_a_game_that_was_saved_with_turns_opens_with_them() {
    for (backup, calling) in [(VERSION_6, Calling::Winner), (VERSION_9, Calling::Turns)] {
        let games = saved_games(&Memory::holding(backup));
        let table = games.all().find(|it| it.game().setup().seats.count() > 2);
        assert_eq!(table.unwrap().game().setup().calling, calling);
    }
}

#[test]
fn a_backup_restores_everything_and_twice_is_once() {
    for backup in EVERY_VERSION {
        let (storage, original) = (Memory::default(), Memory::holding(backup));
        assert_eq!(merge(&storage, backup), Imported::default());
        let once = export(&storage);
        assert_eq!(games::outline(&storage), games::outline(&original));
        let others = |it: &Memory| {
            it.keys()
                .into_iter()
                .filter(|it| !it.starts_with("workshop"))
        };
        assert!(others(&storage).eq(others(&original)));
        assert_eq!(
            opened::<Records>(&storage).results().count(),
            opened::<Records>(&original).results().count()
        );
        let drafts = |storage| opened::<Workshop>(storage).drafts;
        assert_eq!(drafts(&storage), drafts(&original));
        for file in [backup, &format!("\u{FEFF}{once}")] {
            assert_eq!(merge(&storage, file), Imported::default());
            assert_eq!(export(&storage), once);
        }
    }
}

#[test]
fn a_bad_backup_changes_nothing() {
    let with = |key, value| {
        let spoiled = Memory::holding(VERSION_1);
        spoiled.set(key, value).unwrap();
        export(&spoiled)
    };
    for (file, cause) in [
        (samples::SIXTEEN, "not a Sleuth backup"),
        (&VERSION_1[..500], "not a whole one"),
        (r#"{"version": 2}"#, "newer release"),
        (&with("workshop", "{"), "\"workshop\" is damaged"),
        (&with("game/1", "{"), "\"game/1\" is damaged"),
        (&with("game/1", r#"{"version": 3}"#), "newer release"),
    ] {
        let storage = Memory::default();
        let error = import(&storage, file.as_bytes(), true).unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert_eq!(storage, Memory::default());
    }
}

#[test]
fn what_cannot_be_read_is_set_aside_once() {
    for (key, text, cause) in [
        ("cases", "{", Unreadable::Damaged),
        ("cases", r#"{"version":2,"data":[]}"#, Unreadable::Newer),
        ("game/1", r#"{"version":2,"data":[]}"#, Unreadable::Damaged),
        ("game/1", r#"{"version":3,"moves":[]}"#, Unreadable::Newer),
    ] {
        let storage = Memory::default();
        storage.set(key, text).unwrap();
        let name = "game";
        assert_eq!(load::<Profile>(&storage).1, [SetAside { name, cause }]);
        assert_eq!(opened::<SavedGames>(&storage), SavedGames::default());
        assert_eq!((storage.keys().len(), set_aside_count(&storage)), (1, 1));
        assert_eq!(storage.get(&storage.keys()[0]).unwrap(), text);
    }
}

#[test]
fn with_no_room_to_set_it_aside_it_stays_where_it_is() {
    let storage = Memory::default();
    storage.set("records", "{").unwrap();
    storage.quota.set(Some(1));
    assert_eq!(load::<Records>(&storage).1.len(), 1);
    assert_eq!(storage.get("records").unwrap(), "{");
    assert_eq!(*storage.left_untouched.borrow(), ["records"]);
}

#[test]
fn no_stored_number_can_cause_a_panic() {
    // The workshop's numbers are text, and the eighth backup has nothing else.
    let originals: Vec<Memory> = EVERY_VERSION[..7]
        .iter()
        .map(|it| Memory::holding(it))
        .collect();
    let mut refused = 0;
    for seed in 0..600 {
        let mut dice = Dice::new(seed);
        let original = dice.pick(&originals);
        let mut keys = original.keys();
        keys.retain(|key| !is_stored_picture(key) && !Workshop::owns_key(key));
        let key = dice.pick(&keys);
        let mut text = original.get(key).unwrap();
        let digits = text.match_indices(|c: char| c.is_ascii_digit());
        let at = *dice.pick(&digits.map(|(at, _)| at).collect::<Vec<_>>());
        let number = dice.pick::<&str>(&["0", "9", "255", "-1", "4294967295"]);
        text.replace_range(at..=at, number);
        let storage = Memory::default();
        storage.set(key, &text).unwrap();

        for saved in load::<Profile>(&storage).0.games.all() {
            games::play(&mut (**saved).clone(), usize::MAX);
            saved.game().computer_move();
            saved.result();
        }
        let records = load::<Records>(&storage).0;
        Rank::of(&records);
        records.days().best_streak();
        load::<Smoothie>(&storage).0.score();
        load::<Simon>(&storage).0.length();
        let mut quest = load::<Qwetht>(&storage).0;
        _ = quest.apply(qwetht::Action::Choose(qwetht::Choice::DoIt));
        _ = quest.apply(qwetht::Action::Onward);
        refused += set_aside_count(&storage);
    }
    assert!((1..600).contains(&refused));
}
