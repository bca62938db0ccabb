use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A calendar date, as days since 1 January 1970. It is made from the date on the player's wall,
/// never from elapsed time, so tomorrow is one more whatever the clocks do overnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

/// The Daily Case that is number 1: 25 December 2026.
const NUMBER_ONE: Day = Day(20_812);

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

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

    /// The year, the month and the day, for any day from 1970 to 9999.
    pub fn date(self) -> (i32, i32, i32) {
        let this = self.clamp(Self(0), Self::from_date(9999, 12, 31));
        let begun = |year, month| Self::from_date(year, month, 1) <= this;
        let year = (1970..=1970 + this.0 / 365).rfind(|&year| begun(year, 1));
        let year = year.unwrap_or(1970);
        let month = (1..=12).rfind(|&month| begun(year, month)).unwrap_or(1);
        (year, month, this.0 - Self::from_date(year, month, 1).0 + 1)
    }

    pub fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    pub fn next(self) -> Self {
        self.plus(1)
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - self.date().2)
    }

    /// Monday is 0.
    pub fn weekday(self) -> i32 {
        self.plus(3).0.rem_euclid(7)
    }

    /// As in "December 2026".
    pub fn month(self) -> String {
        let (year, month, _) = self.date();
        format!("{} {year}", MONTHS[month as usize - 1])
    }

    /// As in "25 December 2026".
    pub fn in_words(self) -> String {
        format!("{} {}", self.date().2, self.month())
    }

    /// What links call it, as in `2026-12-25`.
    pub fn key(self) -> String {
        let (year, month, day) = self.date();
        format!("{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        let mut parts = key.split('-').map(|it| it.parse::<u16>().map(i32::from));
        let mut next = || parts.next().and_then(Result::ok).ok_or(());
        let date = (next()?, next()?, next()?);
        let day = Self::from_date(date.0, date.1, date.2);
        (day.date() == date && next().is_err())
            .then_some(day)
            .ok_or(())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.saturating_sub(NUMBER_ONE.0 - 1) {
            number @ 1.. => write!(f, "Daily Case {number}"),
            _ => write!(f, "Daily Case of {}", self.in_words()),
        }
    }
}
