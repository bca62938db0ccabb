use serde::{Deserialize, Serialize};

use super::{Document, SingleDocument};
use crate::rules::sleuth::Day;
use crate::rules::sleuth::mystery::Suspect;

/// Which mystery.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// A written case, by its slug.
    Case(String),
    Daily(Day),
}

/// The result of naming a culprit. The card game before it has a result of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The card game's id.
    pub id: u64,
    /// Milliseconds since 1970.
    pub at: u64,
    pub subject: Subject,
    pub named: Suspect,
    pub culprit: Suspect,
    /// How many clues the player had.
    pub clues: usize,
    pub has_won_game: bool,
    pub has_flourish: bool,
}

impl Finding {
    pub fn is_right(&self) -> bool {
        self.named == self.culprit
    }

    /// Whether each of a case's three stars was earned.
    pub fn stars(&self) -> [bool; 3] {
        [self.is_right(), self.has_won_game, self.has_flourish]
    }

    pub fn star_count(&self) -> usize {
        self.stars().into_iter().filter(|&it| it).count()
    }

    /// Whether this is the finding of that game, or of another game for the same day.
    fn is_for(&self, game: u64, subject: &Subject) -> bool {
        self.id == game || (matches!(subject, Subject::Daily(_)) && self.subject == *subject)
    }

    /// The sort key for findings, which is the same on every device.
    fn order(&self) -> (u64, u64, Suspect) {
        (self.at, self.id, self.named)
    }
}

/// Every finding, oldest first. Two copies merge as a set union.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings(Vec<Finding>);

impl Findings {
    pub(super) fn all(&self) -> &[Finding] {
        &self.0
    }

    pub(super) fn of_game(&self, game: u64, subject: &Subject) -> Option<&Finding> {
        self.0.iter().find(|it| it.is_for(game, subject))
    }

    /// Of two findings for one mystery the earlier is kept, since the later may know the answer.
    pub(super) fn add(&mut self, finding: &Finding) {
        let earlier = self.of_game(finding.id, &finding.subject);
        if earlier.is_none_or(|it| it.order() > finding.order()) {
            self.0.retain(|it| !it.is_for(finding.id, &finding.subject));
            let place = self.0.partition_point(|it| it.order() < finding.order());
            self.0.insert(place, finding.clone());
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.iter().for_each(|finding| self.add(finding));
    }
}

impl Document for Findings {
    const VERSION: u32 = 1;
    const NAME: &str = "records";
}

impl SingleDocument for Findings {
    const KEY: &str = "findings";

    fn reconcile(&mut self, theirs: Self) {
        self.merge(theirs);
    }
}
