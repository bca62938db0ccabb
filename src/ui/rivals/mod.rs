//! The five characters who sit across the table, one for each level.

mod accusation_lines;
mod lines;

use crate::rules::Ending;
use crate::rules::sleuth::{BySeat, Level, Occupant, Opponent};

/// The lines for one kind of moment.
type Pool = &'static [&'static str];

/// What a rival says in either game. "Won" and "lost" are from the rival's point of view.
pub struct Lines {
    pub greeting: Pool,
    pub won_round: Pool,
    pub lost_round: Pool,
    pub won_game: Pool,
    pub lost_game: Pool,
}

pub struct AccusationLines {
    pub unmasked_you: Pool,
    pub missed_you: Pool,
    pub was_unmasked: Pool,
    pub escaped: Pool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival(pub Level);

impl Rival {
    pub fn among(seats: BySeat<Occupant>) -> Option<Self> {
        match Opponent::among(seats) {
            Opponent::Computer(level) => Some(Self(level)),
            Opponent::Friend => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Level::Easy => "Bertie Blurt",
            Level::Medium => "Hester Magpie",
            Level::Hard => "Inspector Flint",
            Level::Wild => "Rico Fandango",
            Level::Mastermind => "Doctor Sable",
        }
    }

    pub fn short_name(self) -> &'static str {
        match self.0 {
            Level::Easy => "Bertie",
            Level::Medium => "Hester",
            Level::Hard => "Flint",
            Level::Wild => "Rico",
            Level::Mastermind => "Sable",
        }
    }

    pub fn level_name(self) -> &'static str {
        Opponent::Computer(self.0).name()
    }

    /// "Flint (Hard)".
    pub fn with_level(self) -> String {
        format!("{} ({})", self.short_name(), self.level_name())
    }

    /// The path of the rival's picture under `static/`.
    pub fn picture(self) -> String {
        format!("rivals/{}.svg", self.0.key())
    }

    /// A description of how the rival calls in Battle of Wits.
    pub fn habit(self) -> &'static str {
        match self.0 {
            Level::Easy => "Bertie always calls the best number he holds.",
            Level::Medium => "Hester hoards her best card until the end.",
            Level::Hard => "While you can accuse, Flint avoids the top number.",
            Level::Wild => "Half the time, Rico bluffs with his weakest card.",
            Level::Mastermind => "Sable has no habit. She is studying yours.",
        }
    }

    pub fn lines(self) -> &'static Lines {
        match self.0 {
            Level::Easy => &lines::EASY,
            Level::Medium => &lines::MEDIUM,
            Level::Hard => &lines::HARD,
            Level::Wild => &lines::WILD,
            Level::Mastermind => &lines::MASTERMIND,
        }
    }

    pub fn accusation_lines(self) -> &'static AccusationLines {
        match self.0 {
            Level::Easy => &accusation_lines::EASY,
            Level::Medium => &accusation_lines::MEDIUM,
            Level::Hard => &accusation_lines::HARD,
            Level::Wild => &accusation_lines::WILD,
            Level::Mastermind => &accusation_lines::MASTERMIND,
        }
    }

    /// The rival's last remark on the game with this id. `ending` is the player's result.
    pub fn parting_line(self, ending: Ending, game: u64) -> Option<&'static str> {
        match ending {
            Ending::Won => line(self.lines().lost_game, game, 0),
            Ending::Lost => line(self.lines().won_game, game, 0),
            Ending::Tied => None,
        }
    }
}

/// A line for a moment that has occurred `before` times already in the game with this id. Each game
/// starts at its own place in the pool. Returns `None` rather than repeat a line.
pub fn line(pool: Pool, game: u64, before: usize) -> Option<&'static str> {
    let start = (game % pool.len() as u64) as usize;
    (before < pool.len()).then(|| pool[(start + before) % pool.len()])
}

/// The line for the last of these moments, each given as its pool.
pub fn latest_line(moments: &[Pool], game: u64) -> Option<&'static str> {
    let (&pool, earlier) = moments.split_last()?;
    line(pool, game, earlier.iter().filter(|&&it| it == pool).count())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    #[test]
    fn every_rival_has_a_face_and_a_fresh_line_for_every_trick() {
        let mut said = BTreeSet::new();
        for rival in Level::ALL.map(Rival) {
            assert!(Path::new("static").join(rival.picture()).is_file());
            let (lines, accusing) = (rival.lines(), rival.accusation_lines());
            for (pool, most) in [
                (lines.greeting, 1),
                (lines.won_round, 7),
                (lines.lost_round, 7),
                (lines.won_game, 1),
                (lines.lost_game, 1),
                (accusing.unmasked_you, 2),
                (accusing.missed_you, 2),
                (accusing.was_unmasked, 2),
                (accusing.escaped, 2),
            ] {
                for times in 1..=most {
                    let line = latest_line(&vec![pool; times], u64::MAX).unwrap();
                    assert!(said.insert(line), "{line}");
                }
                assert_eq!(line(pool, 0, pool.len()), None);
            }
        }
    }
}
