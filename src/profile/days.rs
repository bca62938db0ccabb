use serde::{Deserialize, Serialize};

use crate::rules::sleuth::Day;

/// The days on which the Daily Case was finished, as sorted streaks of (first day, last day).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Days(Vec<(Day, Day)>);

impl Days {
    pub fn contains(&self, day: Day) -> bool {
        self.0
            .iter()
            .any(|&(first, last)| first <= day && day <= last)
    }

    /// The current streak, which lasts until a whole day has been missed.
    pub fn streak(&self, today: Day) -> u32 {
        let alive = |&&(first, last): &&(Day, Day)| first <= today.next() && today <= last.next();
        self.0.iter().find(alive).map_or(0, length)
    }

    pub fn best_streak(&self) -> u32 {
        self.0.iter().map(length).max().unwrap_or(0)
    }

    pub(super) fn add(&mut self, (mut first, mut last): (Day, Day)) {
        self.0.retain(|&(from, to)| {
            let touches = from <= last.next() && first <= to.next();
            if touches {
                (first, last) = (first.min(from), last.max(to));
            }
            !touches
        });
        let place = self.0.partition_point(|&(from, _)| from < first);
        self.0.insert(place, (first, last));
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|streak| self.add(streak));
    }
}

fn length(&(first, last): &(Day, Day)) -> u32 {
    last.0.abs_diff(first.0).saturating_add(1)
}
