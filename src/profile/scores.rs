//! The tables of high scores.

use serde::{Deserialize, Serialize};

use super::Category;

const MAX_ROWS: usize = 10;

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

/// The rows of every table, highest score first. Of equal scores, the first to be posted on this
/// device comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(Vec<HighScore>);

impl Scores {
    pub fn table<'a>(&'a self, category: &'a Category) -> impl Iterator<Item = &'a HighScore> {
        self.0.iter().filter(|row| row.category == *category)
    }

    /// A game's row, if its score has a place in the table.
    pub fn row<'a>(&'a self, category: &'a Category, id: u64) -> Option<&'a HighScore> {
        self.table(category).find(|row| row.id == id)
    }

    /// Adds a score, or raises the score in that game's row. Only a rename changes the row's name.
    pub fn post(&mut self, mut score: HighScore) {
        let same = |row: &HighScore| row.id == score.id && row.category == score.category;
        if let Some(at) = self.0.iter().position(same) {
            let row = &mut self.0[at];
            if score.has_newer_name_than(row) {
                (row.name, row.renames, row.unconfirmed) = (score.name, score.renames, false);
            }
            if row.points >= score.points {
                return;
            }
            let points = score.points;
            score = self.0.remove(at);
            score.points = points;
        }
        let category = score.category.clone();
        let place = self.0.partition_point(|row| row.points >= score.points);
        self.0.insert(place, score);
        let mut rows = 0;
        self.0.retain(|row| {
            rows += usize::from(row.category == category);
            row.category != category || rows <= MAX_ROWS
        });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|row| self.post(row.clone()));
    }
}
