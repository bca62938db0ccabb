//! QWETHT: an adventure that is won by ten successful challenges, and lost by one failed roll.

mod encounter;
mod hero;
mod run;
mod story;

use serde::{Deserialize, Serialize};

use super::{Playable, Refused};
pub use hero::{Class, Item, LOOKS, Stat};
pub use run::{Choice, Phase, Roll, Run};
pub use story::Story;

/// A run, or the choice of class before one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Qwetht {
    pub run: Option<Run>,
    /// Between runs, the situations met in earlier runs, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    met: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Begin {
        class: Class,
        seed: u64,
    },
    /// Picks one of the class's looks, during the prologue.
    Dress(u8),
    Onward,
    Choose(Choice),
    Use(Item),
    /// Leaves a run that has finished, or is still in the prologue.
    Retire,
    /// Leaves a run that is under way. It counts as neither a victory nor a death.
    GiveUp,
}

impl Playable for Qwetht {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Result<(), Refused> {
        let story = Story::bundled();
        let Some(run) = &mut self.run else {
            let Action::Begin { class, seed } = action else {
                return Err(Refused);
            };
            let mut run = Run::begin(story, class, seed);
            run.met = std::mem::take(&mut self.met);
            self.run = Some(run);
            return Ok(());
        };
        match (run.phase, action) {
            (Phase::Prologue, Action::Dress(look)) if LOOKS.contains(&look) => run.hero.look = look,
            (Phase::Prologue | Phase::Survived, Action::Onward) => run.onward(story),
            (Phase::Facing, Action::Choose(choice)) => run.choose(story, choice)?,
            (_, Action::Use(item)) if run.can_use(item) => run.spend(story, item),
            (Phase::Prologue | Phase::Dead | Phase::Victorious, Action::Retire)
            | (Phase::Facing | Phase::Survived, Action::GiveUp) => {
                self.met = std::mem::take(&mut run.met);
                self.run = None;
            }
            _ => return Err(Refused),
        }
        Ok(())
    }
}

#[cfg(test)]
mod story_tests;
#[cfg(test)]
mod tests;
