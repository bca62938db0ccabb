//! The tables of high scores.

use serde::{Deserialize, Serialize};

use super::Category;

const LINES_IN_A_TABLE: usize = 10;

/// One game's row in a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HighScore {
    pub id: u64,
    #[serde(rename = "table")]
    pub category: Category,
    pub name: String,
    pub points: u32,
    /// Whether the name is still only a suggestion. A confirmed name never changes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unconfirmed: bool,
}

/// The rows of every table, highest score first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(Vec<HighScore>);

impl Scores {
    pub fn table<'a>(&'a self, category: &'a Category) -> impl Iterator<Item = &'a HighScore> {
        self.0.iter().filter(|line| line.category == *category)
    }

    /// Adds a score, or raises the score in that game's row. The row keeps its name, unless the new
    /// name is confirmed and the old one is not.
    pub fn post(&mut self, mut score: HighScore) {
        let same = |line: &HighScore| line.id == score.id && line.category == score.category;
        if let Some(at) = self.0.iter().position(same) {
            let line = &mut self.0[at];
            if line.unconfirmed && !score.unconfirmed {
                (line.name, line.unconfirmed) = (score.name, false);
            }
            if line.points >= score.points {
                return;
            }
            let points = score.points;
            score = self.0.remove(at);
            score.points = points;
        }
        let category = score.category.clone();
        let place = self.0.partition_point(|line| line.points >= score.points);
        self.0.insert(place, score);
        let mut lines = 0;
        self.0.retain(|line| {
            lines += usize::from(line.category == category);
            line.category != category || lines <= LINES_IN_A_TABLE
        });
    }

    /// A game's rows whose name can still change.
    pub fn unconfirmed(&mut self, id: u64) -> impl Iterator<Item = &mut HighScore> {
        (self.0.iter_mut()).filter(move |line| line.id == id && line.unconfirmed)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|line| self.post(line.clone()));
    }
}
