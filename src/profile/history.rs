use serde::{Deserialize, Serialize};

use super::{Document, GameResult, Scores, SingleDocument};

/// The player's results, scores and abandoned games. Each entry has an identity, so two copies
/// merge as a set union, in any order and any number of times.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    /// Oldest first.
    pub(super) results: Vec<GameResult>,
    pub(super) scores: Scores,
    /// The shuffle ids of the abandoned games of Sleuth.
    pub(super) abandoned: Vec<String>,
}

impl History {
    /// Adds a result. If there are two for one game, the earlier is kept.
    pub(super) fn add(&mut self, result: &GameResult) {
        let place = (self.results).binary_search_by_key(&result.order(), GameResult::order);
        let Err(place) = place else { return };
        let same = |other: &GameResult| other.is_same_game(result);
        if !self.results[..place].iter().any(same) {
            self.results.retain(|later| !same(later));
            self.results.insert(place, result.clone());
        }
    }

    pub(super) fn abandon(&mut self, shuffle: String) {
        if !self.abandoned.contains(&shuffle) {
            self.abandoned.push(shuffle);
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.results.iter().for_each(|result| self.add(result));
        self.scores.merge(&other.scores);
        other.abandoned.into_iter().for_each(|it| self.abandon(it));
    }
}

impl Document for History {
    const VERSION: u32 = 1;
    const NAME: &str = "records";
}

impl SingleDocument for History {
    const KEY: &str = "history";

    fn reconcile(&mut self, theirs: Self) {
        self.merge(theirs);
    }
}
