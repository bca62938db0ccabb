//! The player's progress with each day's Daily Case.

use std::rc::Rc;

use super::{GameChoice, Query, State, UnfinishedGame};
use crate::messages::message;
use crate::profile::{DeckSource, GameKind, SavedGame};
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

/// A new game with a Daily Case's cards and par.
pub(super) fn deal_daily(Daily { deck, setup, par }: Daily, id: u64) -> SavedGame {
    let mut game = SavedGame::new(id, Variant::Wits, &deck, DeckSource::Site, setup);
    game.par = Some(par);
    game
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
        if let Some(finished) = self.finished_daily(day) {
            return GameChoice::Saved { id: finished.id };
        }
        let is_begun =
            |it: &&Rc<SavedGame>| (it.variant(), it.kind.day()) == (Variant::Wits, Some(day));
        if let Some(begun) = self.games.unfinished().find(is_begun) {
            return GameChoice::Saved { id: begun.id };
        }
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

    /// Whether a day's Daily Case has been finished, and only its result is still kept.
    pub fn is_daily_archived(&self, day: Day) -> bool {
        matches!(
            self.daily_status(day),
            DailyStatus::Done | DailyStatus::DoneLate
        ) && self.finished_daily(day).is_none()
    }

    fn finished_daily(&self, day: Day) -> Option<&Rc<SavedGame>> {
        self.games.get(self.records.of_day(day)?.id)
    }

    /// Makes the game a replay if another game was finished for its day, and a past game if it is
    /// more than a day late.
    pub(super) fn check_daily(&mut self, game: &mut SavedGame, today: Day) {
        let Some(day) = game.kind.day() else { return };
        let is_late = game.kind == GameKind::Daily(day) && today > day.next();
        if game.is_second_try(&self.records) {
            game.make_replay();
        } else if is_late && game.game().turn().is_some() {
            game.kind = GameKind::Past(day);
            self.notify(message!("link-daily-too-late"));
        }
    }

    /// Yesterday's Daily Case, if it is unfinished and today's has not been dealt.
    pub fn overnight_daily(&self, today: Day) -> Option<UnfinishedGame> {
        let kind = GameKind::Daily(today.plus(-1));
        let game = self.games.unfinished().find(|game| game.kind == kind)?;
        (!self.is_daily_dealt(today)).then(|| self.describe(game))
    }

    pub fn is_daily_dealt(&self, day: Day) -> bool {
        self.games.of_day(Variant::Wits, day).is_some()
    }

    pub fn daily_status(&self, day: Day) -> DailyStatus {
        let mut unfinished = self.games.unfinished();
        let game = unfinished.find(|it| it.kind.day() == Some(day));
        if game.is_some_and(|it| it.is_unsolved() && self.records.has_game(it.id)) {
            DailyStatus::Begun
        } else if self.records.days().contains(day) {
            DailyStatus::Done
        } else if self.records.of_day(day).is_some() {
            DailyStatus::DoneLate
        } else if game.is_some() {
            DailyStatus::Begun
        } else {
            DailyStatus::Waiting
        }
    }
}
