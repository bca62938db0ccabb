use serde::{Deserialize, Serialize};

use super::story::{Creature, Region, Situation, Story};
use crate::rules::Dice;

/// An encounter has its own copy of the text, so edits to the story do not break a saved run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounter {
    pub creature: Creature,
    pub name: String,
    pub situation: Situation,
}

impl Encounter {
    /// `met` holds the ids of the situations met so far, oldest first.
    pub fn roll(
        story: &Story,
        region: &Region,
        met: &[String],
        last: Option<&Self>,
        dice: &mut Dice,
    ) -> Self {
        let local = || story.situations.iter().filter(|it| it.region == region.id);
        let mut situations: Vec<&Situation> = local().filter(|it| !met.contains(&it.id)).collect();
        if situations.is_empty() {
            // Pick among the few least recent situations, so that the order does not just repeat.
            let again = met.iter().filter_map(|id| local().find(|it| it.id == *id));
            situations = again.take(local().count().div_ceil(6)).collect();
        }
        let creatures: Vec<&Creature> = (story.creatures.iter())
            .filter(|creature| creature.regions.contains(&region.id))
            .filter(|creature| last.is_none_or(|last| last.creature.id != creature.id))
            .collect();
        let mut names: Vec<&String> = story.creature_names.iter().collect();
        names.retain(|name| last.is_none_or(|last| last.name != **name));
        Self {
            creature: (*dice.pick(&creatures)).clone(),
            name: (*dice.pick(&names)).clone(),
            situation: (*dice.pick(&situations)).clone(),
        }
    }
}
