use super::*;
use crate::rules::Ending::{self, Lost, Won};
use crate::rules::sleuth::{Day, Length, Level, Opponent};

fn hard() -> Category {
    Category::sleuth(Opponent::Computer(Level::Hard), Length::Full)
}

fn play(records: &mut Records, first_id: u64, endings: &[Ending]) {
    for (id, &ending) in (first_id..).zip(endings) {
        records.record(GameResult {
            at: id,
            ..GameResult::new(id, hard(), ending, 10 + id as u32)
        });
    }
}

fn close_daily(records: &mut Records, id: u64, day: i32) {
    records.record(GameResult {
        day: Some(Day(day)),
        ..GameResult::new(id, Category::daily(), Lost, 9)
    });
}

#[test]
fn totals_follow_the_games_and_each_counts_once() {
    let mut records = Records::default();
    for _ in 0..2 {
        play(&mut records, 1, &[Lost, Won, Won, Lost, Won]);
    }
    records.record(GameResult {
        assisted: true,
        ..GameResult::new(9, hard(), Won, 1)
    });
    let totals = records.totals(&hard());
    assert_eq!(
        (
            totals.played,
            totals.won,
            totals.streak,
            totals.best_streak,
            totals.shortest_win
        ),
        (6, 4, 1, 2, Some(12))
    );
    let rank = Rank::of(&records);
    assert_eq!(
        (rank.points, rank.title, rank.next),
        (24, "Sergeant", Some(("Inspector", 40)))
    );
}

#[test]
fn history_is_bounded_and_totals_are_not() {
    let mut records = Records::default();
    play(&mut records, 1000, &[Won; 500]);
    let size = |records: &Records| serde_json::to_string(records).unwrap().len();
    let before = size(&records);
    play(&mut records, 2000, &[Won; 400]);
    assert_eq!(
        (
            records.totals(&hard()).played,
            records.recent().len(),
            size(&records)
        ),
        (900, 20, before)
    );
}

#[test]
fn an_imported_streak_carries_on_and_nothing_counts_twice() {
    let (mut phone, mut laptop) = (Records::default(), Records::default());
    play(&mut laptop, 1, &[Lost]);
    play(&mut phone, 100, &[Won; 60]);
    let backup = phone.clone();
    laptop.merge(backup.clone());
    play(&mut laptop, 159, &[Won, Won]);
    laptop.merge(backup);
    phone.merge(laptop.clone());
    for records in [phone, laptop] {
        let totals = records.totals(&hard());
        assert_eq!((totals.played, totals.won, totals.streak), (62, 61, 61));
    }
}

#[test]
fn a_daily_streak_lives_until_a_day_is_missed() {
    let (mut records, mut other) = (Records::default(), Records::default());
    for (id, day) in [(1, 10), (2, 11), (3, 11), (4, 13)] {
        close_daily(&mut records, id, day);
    }
    assert_eq!(records.totals(&Category::daily()).played, 3);
    assert_eq!(
        [13, 14, 15].map(|today| records.days.streak(Day(today))),
        [1, 1, 0]
    );
    close_daily(&mut other, 5, 12);
    records.merge(other);
    assert_eq!(records.days.streak(Day(14)), 4);

    (10..500).for_each(|n| close_daily(&mut records, n as u64, n * 2));
    assert_eq!(records.days.best_streak(), 4);
    assert!(!records.days.contains(Day(20)));
}

#[test]
fn a_score_table_keeps_the_best_ten_and_one_line_a_game() {
    let mut records = Records::default();
    let category = hard();
    let score = |id, points, name: &str| Score {
        id,
        category: hard(),
        name: name.to_owned(),
        points,
    };
    (1..=12).for_each(|id| records.post(score(id, id as u32, "Bo")));
    records.post(score(5, 50, "Bo"));
    records.post(score(5, 50, "Ada"));
    let points: Vec<u32> = records.scores(&category).map(|line| line.points).collect();
    assert_eq!(points, [50, 12, 11, 10, 9, 8, 7, 6, 4, 3]);
    assert_eq!(records.scores(&category).next().unwrap().name, "Ada");
}

/// Records are filed under these, so they may never change.
#[test]
fn golden_categories() {
    use crate::rules::{qwetht::Class, simon, smoothie::Board};

    let sleuth = Opponent::all().zip(Length::ALL.into_iter().cycle());
    let simon = simon::Mode::ALL.into_iter().zip(simon::Speed::ALL);
    let all: Vec<Category> = (sleuth.map(|(opponent, length)| Category::sleuth(opponent, length)))
        .chain([Category::workshop_deck(), Category::daily()])
        .chain(simon.map(|(mode, speed)| Category::simon(mode, speed)))
        .chain(Board::ALL.map(Category::smoothie))
        .chain(Class::ALL.map(Category::qwetht))
        .collect();
    let keys = "sleuth/easy/full sleuth/medium/quick sleuth/hard/full sleuth/wild/quick \
        sleuth/mastermind/full sleuth/friend/quick sleuth/workshop daily \
        simon/strict/beginner simon/endless/intermediate simon/relaxed/expert \
        smoothie/easy smoothie/standard smoothie/hard qwetht/knight qwetht/thief qwetht/merchant";
    assert_eq!(
        serde_json::json!(all),
        keys.split(' ').collect::<serde_json::Value>()
    );
}
