use serde::{Deserialize, Serialize};

use super::{Document, SingleDocument};
use crate::deck::isolated;
use crate::protocol::MAX_NAME;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub pace: Pace,
    /// `src/web/head.js` reads this too, before the first paint.
    pub theme: Theme,
    /// `src/web/prerendered.js` reads this too.
    pub sound: bool,
    /// Whether single keys play: numbers in Sleuth, letters in Simon.
    pub shortcuts: bool,
    pub hints: bool,
    /// Whether the notebook lies open beside the table, where there is room.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub notebook: bool,
    /// The player's name, and their friend's. Either may be empty.
    pub names: [String; 2],
    /// Those of the third and fourth seats.
    #[serde(skip_serializing_if = "are_empty")]
    pub more_names: [String; 2],
}

fn are_empty(names: &[String; 2]) -> bool {
    names.iter().all(String::is_empty)
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            pace: Pace::Normal,
            theme: Theme::System,
            sound: true,
            shortcuts: true,
            hints: false,
            notebook: false,
            names: Default::default(),
            more_names: Default::default(),
        }
    }
}

impl Settings {
    /// What has been typed for each seat.
    pub fn all_names(&self) -> impl Iterator<Item = &String> {
        self.names.iter().chain(&self.more_names)
    }

    /// What to call a player, counted from 0.
    pub fn name(&self, player: usize) -> String {
        player_name(self.names.get(player).map_or("", String::as_str), player)
    }
}

/// What to call a player, counted from 0, who has typed this as their name.
pub fn player_name(typed: &str, player: usize) -> String {
    match typed.trim() {
        "" => format!("Player {}", player + 1),
        name => isolated(&name.chars().take(MAX_NAME).collect::<String>()),
    }
}

impl Document for Settings {
    const VERSION: u32 = 1;
    const NAME: &str = "settings";
}

impl SingleDocument for Settings {
    const KEY: &str = "settings";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Manual,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Manual];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
}
