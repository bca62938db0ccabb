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
    /// How often the name has been corrected, so that a merge can tell which name is newer.
    #[serde(default)]
    pub renames: u32,
    /// Earlier releases stored a suggested name with this mark, until the player typed their own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unconfirmed: bool,
}

impl HighScore {
    /// This row with a corrected name, to be [posted](Scores::post).
    pub fn renamed(&self, name: String) -> Self {
        Self {
            name,
            renames: self.renames.saturating_add(1),
            unconfirmed: false,
            ..self.clone()
        }
    }

    /// Whether this copy of a row has the name to keep. Comparing the names settles a tie in the
    /// same way on every device.
    fn has_newer_name_than(&self, other: &Self) -> bool {
        match self.renames {
            0 => other.unconfirmed && !self.unconfirmed && !self.name.is_empty(),
            renames => (renames, &self.name) > (other.renames, &other.name),
        }
    }
}

/// The rows of every table, highest score first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(Vec<HighScore>);

impl Scores {
    pub fn table<'a>(&'a self, category: &'a Category) -> impl Iterator<Item = &'a HighScore> {
        self.0.iter().filter(|line| line.category == *category)
    }

    /// A game's row, if its score has a place in the table.
    pub fn line<'a>(&'a self, category: &'a Category, id: u64) -> Option<&'a HighScore> {
        self.table(category).find(|line| line.id == id)
    }

    /// Adds a score, or raises the score in that game's row. Only a rename changes the row's name.
    pub fn post(&mut self, mut score: HighScore) {
        let same = |line: &HighScore| line.id == score.id && line.category == score.category;
        if let Some(at) = self.0.iter().position(same) {
            let line = &mut self.0[at];
            if score.has_newer_name_than(line) {
                (line.name, line.renames, line.unconfirmed) = (score.name, score.renames, false);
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

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|line| self.post(line.clone()));
    }
}
