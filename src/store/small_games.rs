//! The three smaller games in the store. Each is its own saved document.

use super::{GameState, Shared};
use crate::profile::{Category, GameResult, HighScore, Settings, SingleDocument, encode};
use crate::rules::qwetht::{self, Qwetht};
use crate::rules::simon::{self, Simon};
use crate::rules::smoothie::{self, Smoothie};
use crate::rules::{Ending, Playable, Refused};

/// What a small game adds to its rules.
pub trait SmallGame: Playable + SingleDocument + 'static {
    fn result(&self) -> Option<GameResult>;

    /// The game's id, its table of high scores and its points, if it has earned any.
    fn points(&self) -> Option<(u64, Category, u32)> {
        None
    }
}

impl<G: SmallGame> GameState for G {
    type Action = G::Action;
    type Saved = Self;

    fn reduce(&mut self, action: G::Action, _: &mut Shared) -> Result<(), Refused> {
        self.apply(action)
    }

    fn saved(&self) -> &Self {
        self
    }

    /// A save leaves out the passing moment, such as a lit lamp, so this game stays as it is
    /// unless what is stored really is another.
    fn catch_up(&mut self, saved: Self) -> bool {
        let moved = encode(self) != encode(&saved);
        if moved {
            *self = saved;
        }
        moved
    }

    fn result(&self) -> Option<GameResult> {
        SmallGame::result(self)
    }

    fn high_score(&self, settings: &Settings) -> Option<HighScore> {
        let (id, category, points) = self.points()?;
        (points > 0).then(|| HighScore {
            id,
            category,
            name: settings.names[0].clone(),
            points,
            unconfirmed: true,
        })
    }
}

impl SmallGame for Simon {
    fn result(&self) -> Option<GameResult> {
        let (id, category, points) = self.points()?;
        Some(GameResult::new(id, category, self.ending()?, points))
    }

    fn points(&self) -> Option<(u64, Category, u32)> {
        let category = Category::simon(self.options().mode(), self.options().speed);
        let points = self
            .score()
            .filter(|_| self.phase() != simon::Phase::Idle)?;
        Some((self.id(), category, points))
    }
}

impl SmallGame for Smoothie {
    fn result(&self) -> Option<GameResult> {
        let (id, category, _) = self.points()?;
        Some(GameResult::new(id, category, Ending::Won, self.moves()))
    }

    fn points(&self) -> Option<(u64, Category, u32)> {
        use smoothie::Phase::{Done, Full};
        let scored = matches!(self.phase(), Full | Done) && !self.options().two_players;
        scored.then(|| {
            (
                self.id(),
                Category::smoothie(self.options().board),
                self.score(),
            )
        })
    }
}

impl SmallGame for Qwetht {
    fn result(&self) -> Option<GameResult> {
        let run = self.run.as_ref()?;
        let (hero, progress) = (&run.hero, run.progress());
        let (ending, fate) = match (run.phase, &run.encounter) {
            (qwetht::Phase::Victorious, _) => {
                (Ending::Won, format!("reached {}", hero.destination))
            }
            (qwetht::Phase::Dead, Some(last)) => {
                let (name, kind) = (&last.name, &last.creature.kind);
                let fate = format!("met {name} the {kind} at {progress}%, and died");
                (Ending::Lost, fate)
            }
            _ => return None,
        };
        Some(GameResult {
            note: format!("{}, {}, {fate}.", hero.name, hero.class.name()),
            ..GameResult::new(run.id(), Category::qwetht(hero.class), ending, progress)
        })
    }
}
