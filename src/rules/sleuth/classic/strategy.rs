use std::fmt;
use std::str::FromStr;

use super::{Matchup, mastermind};
use crate::rules::Dice;
use crate::rules::sleuth::Level;

/// A computer player: one of the five levels, or `odds`, the yardstick that they are measured by.
///
/// ```
/// assert!("mastermind".parse::<sleuth::Player>().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player(Option<Level>);

impl Player {
    /// Calls the attribute with the most wins minus losses against the deck, and remembers nothing.
    pub(crate) const ODDS: Self = Self(None);

    pub(crate) fn at(level: Level) -> Self {
        Self(Some(level))
    }

    pub(crate) fn call(self, matchup: Matchup, dice: &mut Dice) -> usize {
        match self.0.map(Level::habits) {
            None => matchup.deck.best_odds(matchup.card),
            Some(None) => mastermind::call(matchup),
            Some(Some(habits)) => {
                let ranking = matchup.deck.ranking(matchup.card);
                ranking[rank_to_call(habits, ranking.len(), dice)]
            }
        }
    }

    fn key(self) -> &'static str {
        self.0.map_or("odds", Level::key)
    }
}

/// All the chance in one call: a percentage that picks a habit, and a place within that habit.
pub(super) fn roll(dice: &mut Dice, attributes: usize) -> (u32, usize) {
    (dice.below(100), dice.index(attributes))
}

/// Each habit covers a quarter of the ranking, however many attributes there are: with eight,
/// Hard's 80% is shared by the best two, and with two, the better one gets 80% + 15%.
fn rank_to_call(habits: [u32; 4], attributes: usize, dice: &mut Dice) -> usize {
    let (percent, place) = roll(dice, attributes);
    let mut reach = 0;
    let quarter = habits.iter().take_while(|&&share| {
        reach += share;
        reach <= percent
    });
    (quarter.count() * attributes + place) / habits.len()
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
