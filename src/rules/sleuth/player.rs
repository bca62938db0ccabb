use std::fmt;
use std::str::FromStr;

use super::Level;

/// A computer player: one of the five levels, or `odds`, the baseline that they are compared with.
///
/// ```
/// assert!("mastermind".parse::<sleuth::Player>().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player(Option<Level>);

impl Player {
    /// Plays its best odds against the deck, and remembers nothing.
    pub(crate) const ODDS: Self = Self(None);

    pub(crate) fn at(level: Level) -> Self {
        Self(Some(level))
    }

    pub(super) fn level(self) -> Option<Level> {
        self.0
    }

    fn key(self) -> &'static str {
        self.0.map_or("odds", Level::key)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let all = || Level::ALL.into_iter().map(Self::at).chain([Self::ODDS]);
        let player = all().find(|player| player.key().eq_ignore_ascii_case(name));
        player.ok_or_else(|| {
            let names: Vec<&str> = all().map(Self::key).collect();
            format!("the players are {}", names.join(", "))
        })
    }
}
