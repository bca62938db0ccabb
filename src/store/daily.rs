//! The player's progress with each day's Daily Case.

use std::rc::Rc;

use super::{GameChoice, Query, State, UnfinishedGame};
use crate::profile::{GameKind, SavedGame};
use crate::rules::sleuth::wits::Daily;
use crate::rules::sleuth::{Day, Variant};

/// How far the player has got with a day's Daily Case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyStatus {
    Waiting,
    Begun,
    /// Finished on its own day, so it counts towards a streak.
    Done,
    /// Finished later, from the calendar.
    DoneLate,
}

impl State {
    /// The link to a day's Daily Case, if that was played here as a classic game.
    pub fn classic_daily(&self, day: Day) -> Option<Query> {
        let game = self
            .games
            .of_day(Variant::Classic, day)
            .filter(|it| it.is_begun())?;
        Some(self.link_to(game))
    }

    /// A day's Daily Case: the saved game, or else a new one, which is slow to generate.
    pub fn daily(&self, day: Day, today: Day) -> GameChoice {
        // A game that was opened on its day but not begun must not repair a streak later.
        let stands =
            |it: &&Rc<SavedGame>| it.is_begun() || day >= today || it.kind == GameKind::Past(day);
        if let Some(saved) = self.games.of_day(Variant::Wits, day).filter(stands) {
            return GameChoice::Saved { id: saved.id };
        }
        let kind = if day < today {
            GameKind::Past(day)
        } else {
            GameKind::Daily(day)
        };
        GameChoice::Daily(kind, Daily::on(day, &self.deck))
    }

    /// Yesterday's Daily Case, if it is unfinished and today's has not been dealt.
    pub fn overnight_daily(&self, today: Day) -> Option<UnfinishedGame> {
        let kind = GameKind::Daily(today.plus(-1));
        let game = self.games.unfinished().find(|game| game.kind == kind)?;
        let is_todays_dealt = self.games.of_day(Variant::Wits, today).is_some();
        (!is_todays_dealt).then(|| self.describe(game))
    }

    pub fn daily_status(&self, day: Day) -> DailyStatus {
        if self.records.days().contains(day) {
            DailyStatus::Done
        } else if self.records.of_day(day).is_some() {
            DailyStatus::DoneLate
        } else if self.games.unfinished().any(|it| it.kind.day() == Some(day)) {
            DailyStatus::Begun
        } else {
            DailyStatus::Waiting
        }
    }
}
