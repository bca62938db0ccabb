//! The unfinished games of both kinds, as a page that lists them needs them.

use super::lookup::link_to;
use super::sleuth::Sleuth;
use super::{Query, Viewable};
use crate::profile::{GameKind, Records, Saveable, SavedGame, SavedGames};
use crate::rules::sleuth::{BySeat, Day, Occupant, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnfinishedGame {
    pub id: u64,
    pub variant: Variant,
    pub kind: GameKind,
    pub seats: BySeat<Occupant>,
    /// Counted from 1.
    pub round: u32,
    /// Whether all that is left is to see how it ended.
    pub decided: bool,
    pub link: Query,
}

/// How far the player has got with a day's Daily Case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyStatus {
    Waiting,
    Begun,
    /// It was finished on its day, and counts toward a streak.
    Done,
    /// It was finished from the calendar.
    DoneLate,
}

impl<G: Viewable> Sleuth<G> {
    /// The latest comes first, with the others of its kind.
    pub fn unfinished_games(&self) -> Vec<UnfinishedGame> {
        let mut first = list(&self.games.classic, &|_| true);
        let mut second = list(&self.games.wits, &|_| true);
        if self.games.latest() == Variant::Wits {
            std::mem::swap(&mut first, &mut second);
        }
        first.append(&mut second);
        first
    }

    /// The Daily Case of this day, if it is under way.
    fn unfinished_daily(&self, day: Day) -> Option<UnfinishedGame> {
        let wanted = |kind: GameKind| kind.day() == Some(day);
        let wits = list(&self.games.wits, &wanted).into_iter();
        wits.chain(list(&self.games.classic, &wanted)).next()
    }

    /// Yesterday's Daily, if midnight found it under way and today's has not been dealt.
    pub fn overnight_daily(&self, today: Day) -> Option<UnfinishedGame> {
        let yesterday = today.plus(-1);
        let open = self.unfinished_daily(yesterday);
        let dealt = self.games.wits.of_day(today).is_some();
        open.filter(|game| game.kind == GameKind::Daily(yesterday) && !dealt)
    }

    pub fn daily_status(&self, day: Day, records: &Records) -> DailyStatus {
        if records.days().contains(day) {
            DailyStatus::Done
        } else if records.of_day(day).is_some() {
            DailyStatus::DoneLate
        } else if self.unfinished_daily(day).is_some() {
            DailyStatus::Begun
        } else {
            DailyStatus::Waiting
        }
    }
}

fn list<G: Saveable>(
    games: &SavedGames<G>,
    wanted: &dyn Fn(GameKind) -> bool,
) -> Vec<UnfinishedGame> {
    let describe = |game: &SavedGame<G>| UnfinishedGame {
        id: game.id,
        variant: G::VARIANT,
        kind: game.kind,
        seats: game.game().setup().seats,
        round: game.round_number(),
        decided: game.game().progress().outcome.is_some(),
        link: link_to(games, game),
    };
    let listed = games.unfinished().filter(|game| wanted(game.kind));
    listed.map(|game| describe(game)).collect()
}
