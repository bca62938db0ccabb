use super::*;
use crate::rules::Ending::{self, Lost, Won};
use crate::rules::sleuth::{Day, Length, Level, Opponent};

pub fn hard() -> Category {
    Category::sleuth(Opponent::Computer(Level::Hard), Length::Full)
}

pub fn play(records: &mut Records, first_id: u64, endings: &[Ending]) {
    for (id, &ending) in (first_id..).zip(endings) {
        records.record(GameResult {
            at: id,
            ..GameResult::new(id, hard(), ending, 10 + id as u32)
        });
    }
}

pub fn close_daily(records: &mut Records, id: u64, day: i32) {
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
        (rank.points, rank.held, rank.held.next()),
        (24, Title::Sergeant, Some(Title::Inspector))
    );
    assert_eq!(Title::Inspector.points(), 40);
}

#[test]
fn results_stay_in_the_order_of_play_when_the_clock_stands_still_or_goes_back() {
    let mut records = Records::default();
    for (id, at, ending) in [(9, 5000, Lost), (8, 5000, Won), (7, 10, Won)] {
        let result = GameResult::new(id, hard(), ending, 1);
        records.record(GameResult { at, ..result });
    }
    assert_eq!(records.totals(&hard()).streak, 2);
}

#[test]
fn a_daily_streak_lives_until_a_day_is_missed() {
    let mut records = Records::default();
    for (id, day) in [(1, 10), (2, 11), (3, 11), (4, 13)] {
        close_daily(&mut records, id, day);
    }
    assert_eq!(records.totals(&Category::daily()).played, 3);
    let streaks = [13, 14, 15].map(|today| records.days().streak(Day(today)));
    assert_eq!(streaks, [1, 1, 0]);
    close_daily(&mut records, 5, 12);
    assert_eq!(records.days().streak(Day(14)), 4);
}

fn score(id: u64, points: u32, name: &str) -> HighScore {
    HighScore {
        id,
        category: hard(),
        name: name.to_owned(),
        points,
        renames: 0,
        unconfirmed: false,
    }
}

#[test]
fn a_score_table_keeps_the_best_ten_and_a_line_keeps_its_name() {
    let mut scores = Scores::default();
    (1..=12).for_each(|id| scores.post(score(id, id as u32, "Bo")));
    scores.post(score(5, 50, "Cy"));
    scores.post(score(6, 6, "Bo").renamed("Ada".to_owned()));
    scores.post(score(6, 40, "Bo"));
    let category = hard();
    let lines: Vec<_> = scores
        .table(&category)
        .map(|it| (it.points, &*it.name))
        .collect();
    assert_eq!(lines[..3], [(50, "Bo"), (40, "Ada"), (12, "Bo")]);
    assert_eq!((lines.len(), lines[9].0), (10, 3));
    assert_eq!(scores.row(&category, 2), None);
}

#[test]
fn the_latest_rename_survives_a_merge_in_either_order() {
    let first = score(1, 5, "Zed");
    let renamed = |line: &HighScore, name: &str| line.renamed(name.to_owned());
    let (once, elsewhere) = (renamed(&first, "Bo"), renamed(&first, "Cy"));
    let twice = renamed(&once, "Ada");
    let suggested = HighScore {
        unconfirmed: true,
        ..score(1, 5, "Al")
    };
    for (older, newer) in [
        (&suggested, &first),
        (&first, &once),
        (&elsewhere, &twice),
        (&once, &elsewhere),
    ] {
        for lines in [[older, newer], [newer, older]] {
            let [mut here, there] = lines.map(|line| {
                let mut scores = Scores::default();
                scores.post(line.clone());
                scores
            });
            here.merge(&there);
            assert_eq!(here.row(&hard(), 1), Some(newer));
        }
    }
}

/// Records are stored under these keys, so they must never change.
#[test]
fn golden_categories() {
    use crate::rules::{qwetht::Class, simon, smoothie::Board};

    let sleuth = Opponent::all().zip([Length::Full, Length::Quick].into_iter().cycle());
    let simon = simon::Mode::ALL.into_iter().zip(simon::Speed::ALL);
    let all: Vec<Category> = (sleuth.map(|(opponent, length)| Category::sleuth(opponent, length)))
        .chain([false, true].map(Category::workshop_deck))
        .chain([
            Category::daily(),
            Category::sleuth(Opponent::Friend, Length::Family),
        ])
        .chain(crate::rules::sleuth::Variant::ALL.map(Category::online))
        .chain([false, true].map(Category::table))
        .chain([false, true].map(Category::wits_workshop_deck))
        .chain(simon.map(|(mode, speed)| Category::simon(mode, speed)))
        .chain(Board::ALL.map(Category::smoothie))
        .chain(Class::ALL.map(Category::qwetht))
        .collect();
    let keys = "sleuth/easy/full sleuth/wild/quick sleuth/medium/full sleuth/hard/quick \
        sleuth/mastermind/full sleuth/friend/quick sleuth/workshop sleuth/workshop/friend daily \
        sleuth/friend/family online/classic online/wits \
        sleuth/table sleuth/table/friend wits/workshop wits/workshop/friend \
        simon/strict/beginner simon/endless/intermediate simon/relaxed/expert \
        smoothie/easy smoothie/standard smoothie/hard qwetht/knight qwetht/thief qwetht/merchant";
    assert_eq!(
        serde_json::json!(all),
        keys.split(' ').collect::<serde_json::Value>()
    );
}
