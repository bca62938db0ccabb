use serde::{Deserialize, Serialize};

use crate::rules::qwetht::Class;
use crate::rules::simon::{Mode, Speed};
use crate::rules::sleuth::Opponent;
use crate::rules::smoothie::Board;

/// Names the results that can be compared with each other, such as `sleuth/hard/quick`.
/// These names are stored, so they never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table(String);

impl Table {
    fn of(parts: &[&str]) -> Self {
        Self(parts.join("/").to_ascii_lowercase())
    }

    pub fn sleuth(opponent: Opponent, quick: bool) -> Self {
        Self::of(&[
            "sleuth",
            opponent.key(),
            if quick { "quick" } else { "full" },
        ])
    }

    /// A deck can be stacked, so games with one count toward no level.
    pub fn custom_deck() -> Self {
        Self::of(&["sleuth", "workshop"])
    }

    pub fn daily() -> Self {
        Self::of(&["daily"])
    }

    pub fn simon(mode: Mode, speed: Speed) -> Self {
        Self::of(&["simon", mode.name(), speed.name()])
    }

    pub fn smoothie(board: Board) -> Self {
        Self::of(&["smoothie", board.name()])
    }

    pub fn qwetht(class: Class) -> Self {
        Self::of(&["qwetht", class.name()])
    }

    /// The first part of the name, which is also which save the result came from.
    pub fn game(&self) -> &str {
        self.0.split('/').next().unwrap_or_default()
    }
}
