use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::days::Days;
use super::{Category, Document, SingleDocument};
use crate::rules::Ending;
use crate::rules::sleuth::Day;

/// How many results of each game are listed.
pub(super) const RECENT: usize = 20;
/// How many results of each game are remembered as counted: far more than can still be saved.
const COUNTED: usize = 50;
const TOP_SCORES: usize = 10;

/// Every result so far, in bounded space.
///
/// Totals are kept for each device that played, and a device only ever adds to its own. So of two
/// copies of one device's totals the larger is the later, and merging needs no list of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// The id of the first game counted here.
    device: Option<u64>,
    tallies: Vec<Tally>,
    /// Newest first.
    recent: Vec<GameResult>,
    /// Newest first, in the order of counting, which no clock can upset.
    counted: Vec<(Category, u64)>,
    /// Highest first.
    scores: Vec<Score>,
    pub days: Days,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: u64,
    /// Milliseconds since 1970.
    pub at: u64,
    #[serde(rename = "table")]
    pub category: Category,
    pub ending: Ending,
    /// Rounds, sequences, moves or progress, as suits the game.
    pub length: u32,
    pub assisted: bool,
    pub day: Option<Day>,
    /// Which deal it was, in Sleuth; what became of the hero, in QWETHT.
    pub note: String,
}

impl GameResult {
    /// An unassisted result, yet to be stamped with the time.
    pub fn new(id: u64, category: Category, ending: Ending, length: u32) -> Self {
        Self {
            id,
            at: 0,
            category,
            ending,
            length,
            assisted: false,
            day: None,
            note: String::new(),
        }
    }
}

/// A line of a high-score table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub id: u64,
    #[serde(rename = "table")]
    pub category: Category,
    pub name: String,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Tally {
    device: u64,
    #[serde(rename = "table")]
    category: Category,
    /// When it last changed, which says whose streak is the current one.
    at: u64,
    totals: Totals,
}

/// An assisted win counts as won, but adds nothing to streaks, fewest rounds or rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    pub won_unaided: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub shortest_win: Option<u32>,
}

impl Totals {
    fn add(&mut self, other: Self) {
        self.played = self.played.saturating_add(other.played);
        self.won = self.won.saturating_add(other.won);
        self.won_unaided = self.won_unaided.saturating_add(other.won_unaided);
        self.best_streak = self.best_streak.max(other.best_streak);
        self.shortest_win = self
            .shortest_win
            .into_iter()
            .chain(other.shortest_win)
            .min();
    }
}

impl Records {
    /// Whether no game has been counted on this device since it was new, or was wiped.
    pub fn is_erased(&self) -> bool {
        self.device.is_none()
    }

    pub fn totals(&self, category: &Category) -> Totals {
        let mut totals = Totals::default();
        self.tallies_of(category)
            .for_each(|tally| totals.add(tally.totals));
        totals.streak = self.latest(category).map_or(0, |tally| tally.totals.streak);
        totals
    }

    /// Newest first.
    pub fn recent(&self) -> &[GameResult] {
        &self.recent
    }

    /// Highest first.
    pub fn scores<'a>(&'a self, category: &'a Category) -> impl Iterator<Item = &'a Score> {
        self.scores
            .iter()
            .filter(move |score| score.category == *category)
    }

    /// Counts a result, unless it has been counted. Only a day's first Daily Case counts.
    pub fn record(&mut self, result: GameResult) {
        let known = self.counted.iter().any(|&(_, id)| id == result.id);
        if known || result.day.is_some_and(|day| self.days.contains(day)) {
            return;
        }
        if let Some(day) = result.day {
            self.days.add((day, day));
        }
        self.add_to_totals(&result);
        self.mark_counted(result.category.clone(), result.id);
        let category = result.category.clone();
        self.recent.insert(0, result);
        self.drop_old_results(&category);
    }

    /// Enters a score, or updates that game's line.
    pub fn post(&mut self, score: Score) {
        let same = |other: &Score| other.id == score.id && other.category == score.category;
        if let Some(line) = self
            .scores
            .iter_mut()
            .find(|line| same(line) && line.points >= score.points)
        {
            line.name = score.name;
            return;
        }
        self.scores.retain(|line| !same(line));
        let category = score.category.clone();
        self.scores.push(score);
        self.scores.sort_by_key(|line| Reverse(line.points));
        keep_first(&mut self.scores, TOP_SCORES, |line| {
            line.category == category
        });
    }

    fn add_to_totals(&mut self, result: &GameResult) {
        let won = result.ending == Ending::Won;
        let unaided = won && !result.assisted;
        let (streak, at) =
            (self.latest(&result.category)).map_or((0, 0), |last| (last.totals.streak, last.at));
        let streak = if won {
            streak.saturating_add(unaided.into())
        } else {
            0
        };
        let device = *self.device.get_or_insert(result.id);
        let mut tally = self.take_tally(device, &result.category);
        tally.totals.add(Totals {
            played: 1,
            won: won.into(),
            won_unaided: unaided.into(),
            streak,
            best_streak: streak,
            shortest_win: unaided.then_some(result.length),
        });
        tally.totals.streak = streak;
        // Later than any other device's, even if that device's clock runs fast.
        tally.at = result.at.max(at.saturating_add(1));
        self.tallies.push(tally);
    }

    fn take_tally(&mut self, device: u64, category: &Category) -> Tally {
        match (self.tallies.iter()).position(|it| it.device == device && it.category == *category) {
            Some(index) => self.tallies.remove(index),
            None => Tally {
                device,
                category: category.clone(),
                at: 0,
                totals: Totals::default(),
            },
        }
    }

    fn tallies_of<'a>(&'a self, category: &'a Category) -> impl Iterator<Item = &'a Tally> {
        self.tallies
            .iter()
            .filter(move |tally| tally.category == *category)
    }

    fn latest<'a>(&'a self, category: &'a Category) -> Option<&'a Tally> {
        self.tallies_of(category).max_by_key(|tally| tally.at)
    }

    fn mark_counted(&mut self, category: Category, id: u64) {
        self.counted.retain(|&(_, known)| known != id);
        self.counted.insert(0, (category.clone(), id));
        keep_first(&mut self.counted, COUNTED, |(other, _)| {
            other.game() == category.game()
        });
    }

    fn drop_old_results(&mut self, category: &Category) {
        keep_first(&mut self.recent, RECENT, |other| {
            other.category.game() == category.game()
        });
    }
}

/// Keeps the first `limit` items of one kind, and all of every other.
fn keep_first<T>(items: &mut Vec<T>, limit: usize, is_kind: impl Fn(&T) -> bool) {
    let mut seen = 0;
    items.retain(|item| {
        seen += usize::from(is_kind(item));
        seen <= limit || !is_kind(item)
    });
}

impl Document for Records {
    const VERSION: u32 = 1;
    const NAME: &str = "records";
}

impl SingleDocument for Records {
    const KEY: &str = "records";

    fn merge(&mut self, imported: Self) {
        for theirs in imported.tallies {
            let own = self.take_tally(theirs.device, &theirs.category);
            self.tallies
                .push(if theirs.totals.played > own.totals.played {
                    theirs
                } else {
                    own
                });
        }
        for result in imported.recent.into_iter().rev() {
            // Their finished games arrive with them, and must not be counted on being opened.
            self.mark_counted(result.category.clone(), result.id);
            if self.recent.iter().all(|known| known.id != result.id) {
                let category = result.category.clone();
                self.recent.insert(0, result);
                self.recent.sort_by_key(|result| Reverse(result.at));
                self.drop_old_results(&category);
            }
        }
        imported
            .scores
            .into_iter()
            .for_each(|score| self.post(score));
        self.days.merge(imported.days);
    }
}
