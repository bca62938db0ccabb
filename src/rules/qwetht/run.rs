use serde::{Deserialize, Serialize};

use super::encounter::Encounter;
use super::hero::Hero;
use super::story::{Scenery, fill};
use super::{Class, Item, Stat, Story};
use crate::rules::{Dice, Refused};

const DEEDS_TO_WIN: u8 = 10;
const BOOST: u32 = 2;

/// One hero's journey. Every roll comes from the seed and a count, so a reload changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    seed: u64,
    steps: u32,
    pub phase: Phase,
    pub hero: Hero,
    deeds: u8,
    region: String,
    pub backdrop: Scenery,
    pub encounter: Option<Encounter>,
    /// The situations met in this run or earlier ones, least recent first.
    pub(super) met: Vec<String>,
    pub items: Vec<Item>,
    pub boosted: bool,
    /// The story text that the page shows.
    pub text: String,
    pub roll: Option<Roll>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Prologue,
    Facing,
    Survived,
    Dead,
    Victorious,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    DoIt,
    RunAway,
}

/// A test of one stat: a roll from 0 to `ceiling` must be less than `under`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    pub stat: Stat,
    pub under: u32,
    pub ceiling: u32,
}

impl Check {
    pub fn percent(self) -> u32 {
        let faces = self.ceiling + 1;
        (self.under.min(faces) * 100 + faces / 2) / faces
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub check: Check,
    pub rolled: u32,
}

impl Roll {
    pub fn succeeded(self) -> bool {
        self.rolled < self.check.under
    }
}

impl Run {
    pub(super) fn begin(story: &Story, class: Class, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let region = &story.regions[0];
        let mut run = Self {
            seed,
            steps: 0,
            phase: Phase::Prologue,
            hero: Hero {
                class,
                look: 1,
                name: dice.pick(&story.heroes).clone(),
                destination: dice.pick(&story.destinations).clone(),
                reason: dice.pick(&story.reasons).clone(),
                stats: class.stats(),
            },
            deeds: 0,
            region: region.id.clone(),
            backdrop: dice.pick(&region.backdrops).clone(),
            encounter: None,
            met: Vec::new(),
            items: Vec::new(),
            boosted: false,
            text: String::new(),
            roll: None,
        };
        run.append_text(dice.pick::<String>(&story.prologues));
        run
    }

    /// Identifies the run.
    pub fn id(&self) -> u64 {
        self.seed
    }

    /// A counter that increases with every encounter and every roll.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Progress towards victory, as a percentage.
    pub fn progress(&self) -> u32 {
        u32::from(self.deeds.min(DEEDS_TO_WIN)) * 100 / u32::from(DEEDS_TO_WIN)
    }

    pub fn stat(&self, stat: Stat) -> u32 {
        self.hero.stats[stat as usize].into()
    }

    /// The check that a choice must pass, or `None` if there is no choice to make.
    pub fn check(&self, choice: Choice) -> Option<Check> {
        let encounter = self
            .encounter
            .as_ref()
            .filter(|_| self.phase == Phase::Facing)?;
        let (stat, equal_will_do) = match choice {
            Choice::DoIt => (encounter.situation.check, false),
            Choice::RunAway => (Stat::Agility, true),
        };
        Some(Check {
            stat,
            under: self.stat(stat) + u32::from(equal_will_do) + BOOST * u32::from(self.boosted),
            ceiling: match self.progress() {
                ..=40 => 4,
                41..=70 => 6,
                _ => 9,
            },
        })
    }

    pub fn can_use(&self, item: Item) -> bool {
        let useful = match item {
            Item::Skip => true,
            Item::Life => false,
            Item::Boost => !self.boosted,
        };
        useful && self.phase == Phase::Facing && self.items.contains(&item)
    }

    /// Moves on to the next encounter, or to the ending.
    pub(super) fn onward(&mut self, story: &Story) {
        let mut dice = self.next_dice();
        self.text.clear();
        self.roll = None;
        let last = self.encounter.take();
        if self.deeds >= DEEDS_TO_WIN {
            self.phase = Phase::Victorious;
            // The ending is always on dry land, in the first region.
            self.backdrop = dice.pick(&story.regions[0].backdrops).clone();
            return self.append_text(dice.pick::<String>(&story.endings));
        }
        let region = story.region(&self.region);
        let mut elsewhere: Vec<&Scenery> = region.backdrops.iter().collect();
        elsewhere.retain(|backdrop| backdrop.id != self.backdrop.id);
        self.backdrop = (*dice.pick(&elsewhere)).clone();

        let encounter = Encounter::roll(story, region, &self.met, last.as_ref(), &mut dice);
        self.met.retain(|id| *id != encounter.situation.id);
        self.met.push(encounter.situation.id.clone());
        let text = encounter.situation.text.clone();
        self.encounter = Some(encounter);
        self.phase = Phase::Facing;
        self.append_text(&text);
    }

    pub(super) fn choose(&mut self, story: &Story, choice: Choice) -> Result<(), Refused> {
        let check = self.check(choice).ok_or(Refused)?;
        let situation = self.encounter.clone().ok_or(Refused)?.situation;
        let roll = Roll {
            check,
            rolled: self.next_dice().below(check.ceiling + 1),
        };
        self.conclude(Some(roll));
        self.append_text(match (choice, roll.succeeded()) {
            (Choice::DoIt, true) => &situation.did_it,
            (Choice::DoIt, false) => &situation.died_trying,
            (Choice::RunAway, true) => &situation.fled,
            (Choice::RunAway, false) => &situation.died_fleeing,
        });

        if !roll.succeeded() && self.take(Item::Life) {
            self.append_text(&story.item(Item::Life).used);
        } else if !roll.succeeded() {
            self.phase = Phase::Dead;
        } else if choice == Choice::DoIt {
            let stat = &mut self.hero.stats[check.stat as usize];
            *stat = stat.saturating_add(1);
            self.deeds = self.deeds.saturating_add(1);
            if self.deeds < DEEDS_TO_WIN {
                self.reward(story, situation.item, situation.leads_to);
            }
        }
        Ok(())
    }

    pub(super) fn spend(&mut self, story: &Story, item: Item) {
        self.take(item);
        if item == Item::Boost {
            self.boosted = true;
        } else {
            self.conclude(None);
        }
        self.append_text(&story.item(item).used);
    }

    fn reward(&mut self, story: &Story, item: Option<Item>, fork: Option<String>) {
        if let Some(item) = item {
            self.items.push(item);
            self.append_text(&story.item(item).found);
        }
        if let Some(region) = fork {
            self.append_text(&story.region(&region).arrival);
            self.region = region;
        }
    }

    fn conclude(&mut self, roll: Option<Roll>) {
        self.phase = Phase::Survived;
        self.boosted = false;
        self.roll = roll;
        self.text.clear();
    }

    fn take(&mut self, item: Item) -> bool {
        let place = self.items.iter().position(|&held| held == item);
        place.map(|place| self.items.remove(place)).is_some()
    }

    /// Increments the step counter, and returns the generator for that step.
    fn next_dice(&mut self) -> Dice {
        self.steps = self.steps.wrapping_add(1);
        Dice::for_step(self.seed, self.steps)
    }

    /// Fills in the template, and appends it to the story text.
    pub(super) fn append_text(&mut self, template: &str) {
        let hero = &self.hero;
        let mut values = vec![
            ("hero", hero.name.as_str()),
            ("class", hero.class.story_name()),
            ("destination", &hero.destination),
            ("reason", &hero.reason),
        ];
        let a_kind;
        if let Some(Encounter { creature, name, .. }) = &self.encounter {
            a_kind = format!("{} {}", creature.article, creature.kind);
            values.extend([
                ("name", name.as_str()),
                ("kind", &creature.kind),
                ("a_kind", &a_kind),
                ("weapon", &creature.weapon),
            ]);
        }
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(&fill(template, &values));
    }
}
