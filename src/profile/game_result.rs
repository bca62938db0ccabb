use serde::{Deserialize, Serialize};

use super::Category;
use crate::deck::CardId;
use crate::rules::Ending;
use crate::rules::sleuth::Day;

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: u64,
    /// Milliseconds since 1970.
    pub at: u64,
    #[serde(rename = "table")]
    pub category: Category,
    pub ending: Ending,
    /// Rounds, sequences, moves or progress, depending on the game.
    pub length: u32,
    pub assisted: bool,
    /// A second try at a game. It is listed and earns stamps, but changes no total or run of wins.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_replay: bool,
    /// The day of a Daily Case that counts towards a streak.
    pub day: Option<Day>,
    /// The day of a Daily Case that does not count towards a streak.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub past_day: Option<Day>,
    /// The player's tricks and their rival's, in Battle of Wits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tricks: Option<(usize, usize)>,
    /// The cards that won a round, if the player beat a computer with the site's deck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub won_with: Vec<CardId>,
    /// The cards of the site's deck that the player accused correctly, in Battle of Wits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unmasked: Vec<CardId>,
    /// In Sleuth, the opponent's key, a space and the shuffle's id, which `Records` parses. In
    /// QWETHT, what happened to the hero.
    pub note: String,
}

impl GameResult {
    /// An unassisted result, with no timestamp yet.
    pub fn new(id: u64, category: Category, ending: Ending, length: u32) -> Self {
        Self {
            id,
            at: 0,
            category,
            ending,
            length,
            assisted: false,
            is_replay: false,
            day: None,
            past_day: None,
            tricks: None,
            won_with: Vec::new(),
            unmasked: Vec::new(),
            note: String::new(),
        }
    }

    /// The day of a Daily Case, whenever it was played.
    pub(super) fn any_day(&self) -> Option<Day> {
        self.day.or(self.past_day)
    }

    /// Whether both results are for the same game or the same Daily Case, so only the first counts.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id || (self.any_day().is_some() && self.any_day() == other.any_day())
    }

    /// Whether both results describe one ending of one game, perhaps noted at different times.
    pub(super) fn is_same_ending(&self, other: &Self) -> bool {
        let score = |it: &Self| (it.id, it.ending, it.length, it.tricks);
        score(self) == score(other)
            && (&self.won_with, &self.unmasked) == (&other.won_with, &other.unmasked)
    }

    /// The sort key for results. It has no ties, so every device sorts them the same way.
    pub(super) fn order(&self) -> (u64, u64, u32, u8) {
        (self.at, self.id, self.length, self.ending as u8)
    }
}
