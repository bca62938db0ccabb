use serde::{Deserialize, Serialize};

use super::Category;
use crate::deck::CardId;
use crate::rules::Ending;
use crate::rules::sleuth::Day;

/// A game that has been decided.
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
    /// The day of a Daily Case that counts toward a streak.
    pub day: Option<Day>,
    /// The day of one that does not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub past_day: Option<Day>,
    /// The player's tricks and their rival's, in Battle of Wits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tricks: Option<(usize, usize)>,
    /// The cards that took a round for the player, if they beat a computer with the site's deck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub won_with: Vec<CardId>,
    /// The cards of the site's deck that they named rightly, in Battle of Wits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unmasked: Vec<CardId>,
    /// In Sleuth, the opponent's key, a space and the shuffle's id, which the records read back.
    /// In QWETHT, what became of the hero.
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
            past_day: None,
            tricks: None,
            won_with: Vec::new(),
            unmasked: Vec::new(),
            note: String::new(),
        }
    }

    /// Whether only one of the two can count: they are of one game, or of one day's Daily Case.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        self.id == other.id || (self.day.is_some() && self.day == other.day)
    }

    /// Results are kept in this order. It leaves no ties, so every device sorts them alike.
    pub(super) fn order(&self) -> (u64, u64, u32, u8) {
        (self.at, self.id, self.length, self.ending as u8)
    }
}
