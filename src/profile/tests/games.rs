use super::*;
use crate::deck::samples;
use crate::profile::document::{Unreadable, encode};
use crate::rules::sleuth::classic::Call;
use crate::rules::sleuth::{Day, Length, Level, Opponent, Setup};

fn deal(id: u64, opponent: Opponent) -> SavedGame {
    let (deck, setup) = (
        samples::sixteen(),
        Setup::against(opponent, Length::Full, id),
    );
    SavedGame::new(id, GameKind::Regular, &deck, DeckSource::Site, setup)
}

fn game(id: u64) -> SavedGame {
    deal(id, Opponent::Computer(Level::Hard))
}

/// Takes up to this many steps, calling the first attribute for any person.
pub fn play(saved: &mut SavedGame, steps: usize) {
    for _ in 0..steps {
        let (seat, attribute) = (saved.game().notebook().caller(), 0);
        if saved.call(Call { seat, attribute }).is_err() && saved.advance().is_err() {
            return;
        }
    }
}

/// A line on each stored game, most recent first.
pub fn outline(storage: &Memory) -> Vec<String> {
    let line = |saved: &SavedGame| {
        let calls = saved.game().calls().map(|call| call.attribute.to_string());
        let (opponent, calls) = (saved.game().setup().opponent(), calls.collect::<String>());
        format!(
            "{:?} {} {calls} {:?}",
            saved.kind,
            opponent.key(),
            saved.step()
        )
    };
    let games = opened::<SavedGames>(storage);
    games.all().map(|saved| line(saved)).collect()
}

fn ids(games: &SavedGames) -> Vec<u64> {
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
    let storage = Memory::holding(VERSION_2);
    assert_eq!(outline(&storage), FIXTURE_GAMES);
    for saved in opened::<SavedGames>(&storage).all() {
        let stored = storage.get(&format!("game/{}", saved.id));
        assert_eq!(Some(encode(&**saved)), stored);
    }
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
        assert_eq!(load::<SavedGames>(&storage).1.len(), 1);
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
            assert_eq!(decode(&encode(&saved)).as_ref(), Ok(&saved));
        }
    }
}

#[test]
fn a_step_that_the_game_cannot_be_at_is_refused() {
    for step in ["called", "revealed", "hand-over", "thinking", "over"] {
        let text = encode(&game(1)).replace("dealing", step);
        assert_eq!(decode::<SavedGame>(&text), Err(Unreadable::Damaged));
    }
}

#[test]
fn games_that_are_only_dealt_never_push_out_one_under_way() {
    let (mut games, mut under_way) = (SavedGames::default(), game(1));
    play(&mut under_way, 3);
    games.keep(under_way);
    (2..20).chain([18]).for_each(|id| _ = games.keep(game(id)));
    assert_eq!(ids(&games), [18, 19, 17, 1]);

    let storage = Memory::default();
    games.save(&SavedGames::default(), &storage).unwrap();
    assert_eq!(opened::<SavedGames>(&storage), games);
}

#[test]
fn a_daily_is_kept_whichever_way_the_date_moves_and_whatever_else_is_played() {
    let mut games = SavedGames::default();
    for (id, day) in (1..).zip([10, 9, 12, 10]) {
        let mut daily = game(0);
        (daily.id, daily.kind) = (id, GameKind::Daily(Day(day)));
        games.keep(daily);
    }
    (5..20).for_each(|id| _ = games.keep(game(id)));
    let days: Vec<_> = games.all().filter_map(|game| game.kind.day()).collect();
    assert_eq!(days, [10, 12, 9].map(Day));
}

#[test]
fn an_imported_daily_outlasts_moves_in_other_games() {
    let daily = |day| {
        let mut daily = game(day as u64);
        daily.kind = GameKind::Daily(Day(day));
        daily
    };
    let mut games = SavedGames::default();
    (1..=3).for_each(|day| _ = games.keep(daily(day)));
    games.merge_as_oldest(daily(4));
    games.keep(game(5));
    assert_eq!(ids(&games), [5, 3, 2, 1, 4]);
}

#[test]
fn what_a_tab_of_version_1_plays_after_the_migration_is_taken_in_too() {
    let storage = Memory::holding(VERSION_1);
    let list = storage.get("cases").unwrap();
    let (before, mut games) = (
        opened::<SavedGames>(&storage),
        opened::<SavedGames>(&storage),
    );
    games.keep(game(1));
    games.save(&before, &storage).unwrap();

    // The old tab finds no saves, so it deals the same cards under a new id.
    let again = |actions| {
        let list = list.replace("1946062756408501", "2");
        storage
            .set("cases", &list.replace(".1..1....", actions))
            .unwrap();
        outline(&storage)
    };
    assert_eq!(again(".0.")[1], FIXTURE_GAMES[0]);
    let further = again(".1..1.....");
    assert_eq!(further.len(), 3);
    assert!(further[0].starts_with("Regular hard 110 ") && further[0] != FIXTURE_GAMES[0]);
}
