use super::*;
use crate::deck::samples;
use crate::profile::document::Unreadable;
use crate::rules::sleuth::{Day, Length, Level, Move, Opponent, Setup, Variant};

fn deal(id: u64, opponent: Opponent) -> SavedGame {
    let (deck, setup) = (
        samples::sixteen(),
        Setup::against(opponent, Length::Full, id),
    );
    SavedGame::new(id, Variant::Classic, &deck, DeckSource::Site, setup)
}

pub fn game(id: u64) -> SavedGame {
    deal(id, Opponent::Computer(Level::Hard))
}

/// Takes up to this many steps, calling the first attribute for any person.
pub fn play(saved: &mut SavedGame, steps: usize) {
    for _ in 0..steps {
        let moved = saved
            .play(Move::Classic(0))
            .or_else(|_| saved.reveal_card());
        if moved.or_else(|_| saved.advance()).is_err() {
            return;
        }
    }
}

/// A one-line summary of each stored game, most recent first.
pub fn outline(storage: &Memory) -> Vec<String> {
    let line = |saved: &SavedGame| {
        let rounds = saved.game().as_classic().unwrap().rounds().iter();
        let calls = rounds.map(|round| round.attribute.to_string());
        let (opponent, calls) = (saved.game().setup().opponent(), calls.collect::<String>());
        format!(
            "{:?} {} {calls} {:?}",
            saved.kind,
            opponent.key(),
            saved.step()
        )
    };
    let games = saved_games(storage);
    games
        .of_variant(Variant::Classic)
        .map(|saved| line(saved))
        .collect()
}

pub fn ids(games: &SavedGames) -> Vec<u64> {
    games.all().map(|game| game.id).collect()
}

const FIXTURE_GAMES: [&str; 2] = [
    "Regular hard 110 Revealed",
    "Daily(Day(20812)) hard 00013000120000020000320200 Over",
];

#[test]
fn version_1_lists_become_a_key_each_with_the_computers_calls_filled_in() {
    let storage = Memory::holding(VERSION_1);
    assert_eq!(outline(&storage), FIXTURE_GAMES);
    assert_eq!((storage.get("cases"), storage.get("daily")), (None, None));
    assert_eq!(outline(&storage), FIXTURE_GAMES);
}

#[test]
fn version_2_games_open_whole() {
    assert_eq!(outline(&Memory::holding(VERSION_2)), FIXTURE_GAMES);
}

#[test]
fn however_little_room_there_is_the_migration_loses_nothing() {
    for spare in [0, 1000, 3000, 6000] {
        let storage = Memory::holding(VERSION_1);
        storage.quota.set(Some(storage.size() + spare));
        assert_eq!(outline(&storage), FIXTURE_GAMES);
        assert!(spare < 6000 || storage.get("cases").is_none());
        storage.quota.set(None);
        assert_eq!(outline(&storage), FIXTURE_GAMES);
    }
}

#[test]
fn one_damaged_game_costs_only_itself() {
    let old = Memory::holding(VERSION_1);
    let impossible = (old.get("cases").unwrap()).replacen("\"actions\":\"", "\"actions\":\"7", 1);
    old.set("cases", &impossible).unwrap();
    let new = Memory::holding(VERSION_2);
    let key = format!("game/{}", ids(&opened(&new))[0]);
    let impossible = (new.get(&key).unwrap()).replace("\"calls\":[", "\"calls\":[[1,0],");
    new.set(&key, &impossible).unwrap();

    for storage in [old, new] {
        assert_eq!(load::<Profile>(&storage).1.len(), 1);
        assert_eq!(outline(&storage), FIXTURE_GAMES[1..]);
        assert_eq!(set_aside_count(&storage), 1);
    }
}

#[test]
fn a_game_saved_at_any_step_comes_back_the_same_and_its_revision_only_rises() {
    for opponent in Opponent::all() {
        let mut saved = deal(3, opponent);
        while saved.in_progress() && saved.round_number() < 20 {
            let before = saved.clone();
            play(&mut saved, 1);
            assert!(saved.is_further_than(&before));
            assert_eq!(
                SavedGame::decode((Variant::Classic, 3), &saved.encode()).as_ref(),
                Ok(&saved)
            );
        }
    }
}

#[test]
fn a_step_that_the_game_cannot_be_at_is_refused() {
    for step in ["called", "revealed", "hand-over", "thinking", "over"] {
        let text = game(1).encode().replace("dealing", step);
        assert_eq!(
            SavedGame::decode((Variant::Classic, 1), &text),
            Err(Unreadable::Damaged)
        );
    }
}

#[test]
fn only_finished_games_are_ever_dropped_and_dailies_only_by_dailies() {
    let mut games = SavedGames::default();
    for id in 1..=90 {
        let mut saved = game(id);
        if id % 2 == 0 {
            saved.kind = GameKind::Daily(Day(id as i32));
        }
        play(&mut saved, [0, 3, usize::MAX][id as usize % 3]);
        games.keep(saved);
    }
    let regular = || games.of_kind(Variant::Classic, GameKind::Regular);
    assert_eq!(regular().filter(|it| it.in_progress()).count(), 30);
    assert_eq!(regular().filter(|it| !it.in_progress()).count(), 10);
    assert_eq!((games.unfinished().count(), games.all().count()), (45, 75));

    let storage = Memory::default();
    games.save(&SavedGames::default(), &storage).unwrap();
    assert_eq!(opened::<SavedGames>(&storage), games);
}

#[test]
fn a_version_1_game_between_friends_had_a_hand_over_only_when_the_call_changed_hands() {
    let list = Memory::holding(VERSION_1).get("cases").unwrap();
    let list = list.replace(r#""level":"hard""#, r#""level":"friend""#);
    let (mut expected, mut actions) = (deal(7, Opponent::Friend), String::from("."));
    let (mut holder, mut kept_the_call) = (None, 0);
    play(&mut expected, 1);
    for _ in 0..6 {
        let caller = expected.game().turn();
        kept_the_call += usize::from(holder == caller);
        actions += if holder == caller { "0.." } else { ".0.." };
        holder = caller;
        play(&mut expected, 4);
    }
    assert!((1..5).contains(&kept_the_call));
    let storage = Memory::default();
    storage
        .set("cases", &list.replace(".1..1....", &actions))
        .unwrap();
    let games = saved_games(&storage);
    assert_eq!(
        games.all().next().unwrap().game().log(),
        expected.game().log()
    );
}
