use std::cmp::Ordering;

use crate::rules::Ending;

/// How one seat did in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub ending: Ending,
    /// The cards held at the end, or the tricks taken.
    pub points: usize,
    /// The number of rounds in which the seat played.
    pub rounds: usize,
}

impl Score {
    /// Compares the ending, then the points. After that, a faster win or a slower loss is better.
    pub fn compare(self, other: Self) -> Ordering {
        let merit = |score: Self| match score.ending {
            Ending::Won => (2, score.points, usize::MAX - score.rounds),
            Ending::Tied => (1, score.points, score.rounds),
            Ending::Lost => (0, score.points, score.rounds),
        };
        merit(self).cmp(&merit(other))
    }
}
