use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Length, Level, Opponent, Setup};
use crate::rules::Dice;

/// A calendar date, as days since 1 January 1970. It is made from the date on the player's wall,
/// never from elapsed time, so tomorrow is one more whatever the clocks do overnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

/// The Daily Case that is number 1: 25 December 2026.
const FIRST: Day = Day(20_812);

impl Day {
    /// `month` and `day` count from 1.
    pub fn from_date(year: i32, month: i32, day: i32) -> Self {
        // Starting the year in March puts the leap day last.
        let (year, month) = if month < 3 {
            (year - 1, month + 9)
        } else {
            (year, month - 3)
        };
        let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
        Self(365 * year + leap_days + (153 * month + 2) / 5 + day - 719_469)
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The deal that everyone gets on this day.
    pub fn setup(self) -> Setup {
        let seed = Dice::for_step(0xDA11, self.0.cast_unsigned()).below(u32::MAX);
        Setup::against(Opponent::Computer(Level::Hard), Length::Full, seed.into())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.saturating_sub(FIRST.0 - 1) {
            number @ 1.. => write!(f, "Daily Case {number}"),
            _ => f.write_str("Daily Case"),
        }
    }
}
