//! Solves a mystery as a person does with a grid: it crosses suspects out, one step at a time.

use super::{Clue, MAX_SUSPECTS, Person, SCENE, Slot, Suspects};

/// One clue, and what follows once it is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub clue: Clue,
    pub inferences: Vec<Inference>,
    /// The suspects whom this chapter clears, and those who may still have done it.
    pub cleared: Suspects,
    pub left: Suspects,
}

/// One step of the reasoning, which crosses some suspects out of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inference {
    pub slot: Slot,
    pub rule: Rule,
    /// The suspects that the rule is about: those who fit the clue, or who fill its other slots.
    pub about: Suspects,
    /// Who may still fill the slot.
    pub left: Suspects,
}

/// Why a suspect cannot fill a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// This clue describes somebody else.
    Read(Clue),
    /// One person fills both this slot and the other, and the suspect cannot fill the other.
    Same(Slot),
    /// The suspect fills the other slot, which is not filled by the same person.
    Taken(Slot),
    /// The suspect and one other fill these two slots between them.
    Pair(Slot, Slot),
}

/// The steps to take after each clue.
type Plan = Vec<Vec<(Slot, Rule)>>;

/// A chapter for each clue, with only the steps that help to clear somebody.
pub fn explain(cast: &[Person], clues: &[Clue]) -> Vec<Chapter> {
    let mut grid = Grid::new(cast);
    let mut plan: Plan = Vec::new();
    for known in 1..=clues.len() {
        let (steps, mut taken) = (possible_steps(cast, &clues[..known]), Vec::new());
        while let Some(&step) = steps.iter().find(|&&step| grid.apply(step).is_some()) {
            taken.push(step);
        }
        plan.push(taken);
    }

    let progress = |plan: &Plan| -> Vec<Suspects> {
        let chapters = follow(plan, cast, clues);
        chapters.iter().map(|it| it.left).collect()
    };
    let wanted = progress(&plan);
    for chapter in (0..plan.len()).rev() {
        for at in (0..plan[chapter].len()).rev() {
            let step = plan[chapter].remove(at);
            if progress(&plan) != wanted {
                plan[chapter].insert(at, step);
            }
        }
    }
    follow(&plan, cast, clues)
}

fn follow(plan: &Plan, cast: &[Person], clues: &[Clue]) -> Vec<Chapter> {
    let mut grid = Grid::new(cast);
    let chapter = |(steps, &clue): (&Vec<_>, &Clue)| {
        let before = *grid.row(SCENE);
        let inferences = steps.iter().filter_map(|&it| grid.apply(it)).collect();
        let left = *grid.row(SCENE);
        Chapter {
            clue,
            inferences,
            cleared: before.except(left),
            left,
        }
    };
    plan.iter().zip(clues).map(chapter).collect()
}

/// Every step that these clues might allow, the most obvious first.
fn possible_steps(cast: &[Person], clues: &[Clue]) -> Vec<(Slot, Rule)> {
    let mut steps = Vec::new();
    for &clue in clues {
        let described = clue.description(cast);
        steps.extend(described.map(|(slot, _)| (slot, Rule::Read(clue))));
    }
    for &clue in clues {
        let (thing, place, rule): (_, _, fn(Slot) -> Rule) = match clue {
            Clue::Together { thing, place } => (thing, place, Rule::Same),
            Clue::Apart { thing, place } => (thing, place, Rule::Taken),
            _ => continue,
        };
        let (thing, place) = (Slot::Thing(thing), Slot::Place(place));
        steps.extend([(place, rule(thing)), (thing, rule(place))]);
    }
    let slots = Slot::all(cast.len());
    let others = |slot: Slot| {
        let is_alike = move |it: &Slot| *it != slot && it.is_place() == slot.is_place();
        slots.clone().filter(is_alike)
    };
    // A step would puzzle the reader if it were about a slot that no clue has mentioned yet.
    let is_relevant = |&slot: &Slot| slot == SCENE || steps.iter().any(|it| it.0 == slot);
    let relevant: Vec<Slot> = slots.clone().filter(is_relevant).collect();
    for &slot in &relevant {
        steps.extend(others(slot).map(|other| (slot, Rule::Taken(other))));
    }
    for &slot in &relevant {
        for (at, one) in others(slot).enumerate() {
            let later = others(slot).skip(at + 1);
            steps.extend(later.map(|other| (slot, Rule::Pair(one, other))));
        }
    }
    steps
}

/// Who may still fill each slot.
struct Grid<'a> {
    cast: &'a [Person],
    places: [Suspects; MAX_SUSPECTS],
    things: [Suspects; MAX_SUSPECTS],
}

impl<'a> Grid<'a> {
    fn new(cast: &'a [Person]) -> Self {
        let rows = [Suspects::everyone(cast); MAX_SUSPECTS];
        Self {
            cast,
            places: rows,
            things: rows,
        }
    }

    fn row(&mut self, slot: Slot) -> &mut Suspects {
        match slot {
            Slot::Place(place) => &mut self.places[place],
            Slot::Thing(thing) => &mut self.things[thing],
        }
    }

    /// Takes the step, unless it does not apply or would cross nobody out.
    fn apply(&mut self, (slot, rule): (Slot, Rule)) -> Option<Inference> {
        let about = match rule {
            Rule::Read(clue) => clue.description(self.cast)?.1,
            Rule::Same(other) => *self.row(other),
            Rule::Taken(other) => Some(*self.row(other)).filter(|it| it.count() == 1)?,
            Rule::Pair(one, other) => {
                let (one, other) = (*self.row(one), *self.row(other));
                (one == other && one.count() == 2).then_some(one)?
            }
        };
        let before = *self.row(slot);
        let left = match rule {
            Rule::Read(_) | Rule::Same(_) => before.intersection(about),
            Rule::Taken(_) | Rule::Pair(..) => before.except(about),
        };
        *self.row(slot) = left;
        (left != before).then_some(Inference {
            slot,
            rule,
            about,
            left,
        })
    }
}
