use super::*;
use crate::deck::samples;
use crate::profile::document::Unreadable;
use crate::rules::qwetht::{self, Qwetht};
use crate::rules::simon::Simon;
use crate::rules::sleuth::{Action, Day, Level, Opponent, Setup};
use crate::rules::smoothie::Smoothie;
use crate::rules::{Dice, Playable};

/// Everything that format version 1 stores, exported from the running game. Never regenerate it.
const VERSION_1: &str = include_str!("../../../tests/fixtures/backup-v1.json");

/// The fixture as it lay in the browser.
fn version_1() -> Memory {
    let backup: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    let values = serde_json::from_value(backup["data"]["sleuth"].clone()).unwrap();
    Memory {
        values: RefCell::new(values),
        ..Memory::default()
    }
}

fn case(id: u64) -> Case {
    Case::new(
        id,
        &samples::sixteen(),
        Setup {
            opponent: Opponent::Computer(Level::Hard),
            quick: false,
            seed: id,
        },
    )
}

#[test]
fn version_1_opens_whole() {
    fn whole<T: Document>(storage: &Memory) -> T {
        let (document, again) = (opened(storage), Memory::default());
        save(&again, &document);
        assert_eq!(again.get(T::KEY), storage.get(T::KEY));
        document
    }
    let storage = version_1();
    assert_eq!(whole::<Settings>(&storage).pace, Pace::Manual);
    assert_eq!(whole::<Cases>(&storage).0[0].game.rounds().len(), 3);
    assert!(whole::<DailyCases>(&storage).0.0[0].outcome().is_some());
    assert_eq!(whole::<Records>(&storage).days.best_streak(), 1);
    assert_eq!(whole::<Simon>(&storage).score(), Some(1));
    assert_eq!(whole::<Smoothie>(&storage).moves(), 2);
    assert_eq!(
        whole::<Qwetht>(&storage).run.unwrap().phase,
        qwetht::Phase::Facing
    );
    let workshop = whole::<Workshop>(&storage);
    assert!(kept_picture(&storage, &workshop.drafts[0].1.cards[0].image).is_some());
}

#[test]
fn a_backup_restores_everything_and_twice_is_once() {
    let storage = Memory::default();
    assert_eq!(import(&storage, VERSION_1.as_bytes()), Ok(true));
    let once = export(&storage);
    assert_eq!(storage.keys(), version_1().keys());
    assert_eq!(opened::<Cases>(&storage), opened(&version_1()));
    assert_eq!(opened::<Workshop>(&storage), opened(&version_1()));
    for file in [VERSION_1, &format!("\u{FEFF}{once}")] {
        import(&storage, file.as_bytes()).unwrap();
        assert_eq!(export(&storage), once);
    }
}

#[test]
fn a_bad_backup_changes_nothing() {
    let spoiled = version_1();
    spoiled.set("workshop", "{");
    for (file, cause) in [
        (samples::SIXTEEN, "not a Sleuth backup"),
        (&VERSION_1[..500], "not a whole one"),
        (r#"{"version": 2}"#, "newer release"),
        (&export(&spoiled), "\"workshop\" is damaged"),
    ] {
        let storage = Memory::default();
        assert!(
            import(&storage, file.as_bytes())
                .unwrap_err()
                .contains(cause)
        );
        assert_eq!(storage, Memory::default());
    }
}

#[test]
fn what_cannot_be_read_is_set_aside_once() {
    let impossible_move = version_1()
        .get("cases")
        .unwrap()
        .replace("\"actions\":\"", "\"actions\":\"7");
    for (text, cause) in [
        ("{", Unreadable::Damaged),
        (&impossible_move, Unreadable::Damaged),
        (r#"{"version":2,"games":[]}"#, Unreadable::Newer),
    ] {
        let storage = Memory::default();
        storage.set("cases", text);
        assert_eq!(load::<Cases>(&storage).1.map(|it| it.cause), Some(cause));
        save(&storage, &opened::<Cases>(&storage));
        assert_eq!(set_aside_count(&storage), 1);
        assert_eq!(storage.get(&storage.keys()[0]).unwrap(), text);
    }
}

#[test]
fn with_no_room_to_set_it_aside_it_stays_where_it_is() {
    let storage = Memory::default();
    storage.set("cases", "{");
    storage.full.set(true);
    assert!(load::<Cases>(&storage).1.is_some());
    assert_eq!(storage.get("cases").unwrap(), "{");
    assert_eq!(*storage.shielded.borrow(), ["cases"]);
}

#[test]
fn no_stored_number_can_cause_a_panic() {
    let original = version_1();
    let mut refused = 0;
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let key = *dice.pick(&["cases", "records", "simon", "smoothie", "qwetht"]);
        let mut text = original.get(key).unwrap();
        let digits: Vec<usize> = text
            .match_indices(|c: char| c.is_ascii_digit())
            .map(|(at, _)| at)
            .collect();
        let at = *dice.pick(&digits);
        text.replace_range(
            at..=at,
            dice.pick::<&str>(&["0", "9", "255", "-1", "4294967295"]),
        );
        let storage = Memory::default();
        storage.set(key, &text);

        for mut case in load::<Cases>(&storage).0.0 {
            while case
                .apply(Action::Call(0))
                .or_else(|_| case.apply(Action::Continue))
                .is_ok()
            {}
        }
        Rank::of(&load::<Records>(&storage).0);
        load::<Smoothie>(&storage).0.score();
        load::<Simon>(&storage).0.length();
        let mut quest = load::<Qwetht>(&storage).0;
        _ = quest.apply(qwetht::Action::Choose(qwetht::Choice::DoIt));
        _ = quest.apply(qwetht::Action::Onward);
        refused += set_aside_count(&storage);
    }
    assert!((1..400).contains(&refused));
}

#[test]
fn games_that_are_only_dealt_never_push_out_one_under_way() {
    let mut under_way = case(1);
    for action in [Action::Continue, Action::Call(0), Action::Continue] {
        under_way.apply(action).unwrap();
    }
    let mut cases = Cases(vec![under_way]);
    (2..20).chain([18]).for_each(|id| cases.keep(case(id)));
    assert_eq!(
        cases.0.iter().map(|case| case.id).collect::<Vec<_>>(),
        [18, 19, 17, 1]
    );
}

#[test]
fn a_deal_played_through_before_is_assisted() {
    let mut finished = case(2);
    while finished
        .apply(Action::Call(0))
        .or_else(|_| finished.apply(Action::Continue))
        .is_ok()
    {}
    let mut records = Records::default();
    records.record(finished.entry().unwrap());
    assert_eq!(
        [2, 3].map(|seed| case(seed).minding(&records).assisted),
        [true, false]
    );
}

#[test]
fn a_daily_case_is_saved_whichever_way_the_date_moves() {
    let mut daily = DailyCases::default();
    for day in [10, 9, 12, 10] {
        daily.keep(Case {
            day: Some(Day(day)),
            ..case(1)
        });
    }
    let days: Vec<_> = daily.0.0.iter().filter_map(|case| case.day).collect();
    assert_eq!(days, [10, 12, 9].map(Day));
}
