use super::{Category, Records};
use crate::rules::sleuth::{Length, Level, Opponent};

/// A player's rank in Sleuth. Points come from unassisted wins, and are never taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub points: u32,
    /// The index in `LADDER`.
    pub place: usize,
    pub title: &'static str,
    /// The next title, and the points that earn it.
    pub next: Option<(&'static str, u32)>,
}

impl Rank {
    /// Each title, and the points that earn it.
    pub const LADDER: [(&str, u32); 7] = [
        ("Curious Bystander", 0),
        ("Constable", 2),
        ("Sergeant", 12),
        ("Inspector", 40),
        ("Chief Inspector", 100),
        ("Superintendent", 220),
        ("Great Detective", 500),
    ];

    pub fn of(records: &Records) -> Self {
        let earned = |category: Category, each: u32| {
            records.totals(&category).won_unaided.saturating_mul(each)
        };
        let mut points = earned(Category::daily(), 10);
        for level in Level::ALL {
            let each = match level {
                Level::Easy | Level::Wild => 2,
                Level::Medium => 4,
                Level::Hard => 8,
                Level::Mastermind => 16,
            };
            let opponent = Opponent::Computer(level);
            for (category, each) in [
                (Category::sleuth(opponent, Length::Full), each),
                (Category::sleuth(opponent, Length::Quick), each / 2),
                (Category::sleuth(opponent, Length::Family), each / 2),
                (Category::wits(opponent), each),
            ] {
                points = points.saturating_add(earned(category, each));
            }
        }
        let reached = Self::LADDER.partition_point(|&(_, needed)| needed <= points);
        Self {
            points,
            place: reached - 1,
            title: Self::LADDER[reached - 1].0,
            next: Self::LADDER.get(reached).copied(),
        }
    }
}
