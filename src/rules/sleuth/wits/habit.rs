use super::{Cards, Choice, Position, other};
use crate::rules::Dice;
use crate::rules::sleuth::{Level, Occupant};

/// A way of choosing calls. Each rival except Mastermind has one, which a player can learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Calls the best number in its hand.
    Boasts,
    /// Like `Boasts`, but keeps its best card until last.
    Hoards,
    /// While it can be accused, calls its best number that is not the top among unshown cards.
    Hides,
    /// Plays its weakest card half the time, and otherwise acts like `Boasts`.
    Bluffs,
    /// Calls at random.
    Unreadable,
}

impl Habit {
    pub const ALL: [Self; 5] = [
        Self::Boasts,
        Self::Hoards,
        Self::Hides,
        Self::Bluffs,
        Self::Unreadable,
    ];

    pub fn of(level: Level) -> Option<Self> {
        match level {
            Level::Easy => Some(Self::Boasts),
            Level::Medium => Some(Self::Hoards),
            Level::Hard => Some(Self::Hides),
            Level::Wild => Some(Self::Bluffs),
            Level::Mastermind => None,
        }
    }

    /// The habit of whoever is in a seat, if it is known.
    pub fn at(occupant: Occupant) -> Option<Self> {
        match occupant {
            Occupant::Computer(level) => Self::of(level),
            Occupant::Person => None,
        }
    }

    pub(super) fn call(self, position: Position, dice: &mut Dice) -> Choice {
        match self.calls(position) {
            Some([call, same]) if call == same => call,
            Some(calls) => *dice.pick(&calls),
            None => {
                let card = position.hand.iter().nth(dice.index(position.hand.count()));
                Choice::Call(
                    card.unwrap_or(0),
                    dice.index(position.lineup.attribute_count()),
                )
            }
        }
    }

    /// The probability that this habit makes a given call. It allows for occasional deviations.
    pub(super) fn chances(self, position: Position) -> impl Fn(Choice) -> f32 + use<> {
        const LAPSES: f32 = 0.1;
        let any_call = 1.0 / (position.hand.count() * position.lineup.attribute_count()) as f32;
        let calls = self.calls(position);
        move |call| {
            calls.map_or(any_call, |calls| {
                let share = calls.iter().filter(|&&it| it == call).count() as f32 / 2.0;
                (1.0 - LAPSES) * share + LAPSES * any_call
            })
        }
    }

    /// The habit's two equally likely calls, which are often the same.
    fn calls(self, position: Position) -> Option<[Choice; 2]> {
        let Position { lineup, hand, .. } = position;
        let at_its_best = |card| Choice::Call(card, lineup.best_attribute(card));
        let boast = |cards: Cards| at_its_best(cards.best_by(|it| lineup.best_strength(it)));
        Some(match self {
            Self::Hoards => [boast(position.all_but_the_best()); 2],
            Self::Hides if position.notebook.can_accuse(other(position.seat)) => {
                [hidden_call(position); 2]
            }
            Self::Boasts | Self::Hides => [boast(hand); 2],
            Self::Bluffs => [boast(hand), at_its_best(position.weakest())],
            Self::Unreadable => return None,
        })
    }
}

/// Calls the hand's best number that is not the top among unshown cards, or else its best number.
fn hidden_call(position: Position) -> Choice {
    let (lineup, unshown) = (position.lineup, position.notebook.unshown);
    let worth = |card, at| {
        let strength = lineup.strength(card, at);
        let is_hidden = strength < lineup.top_strength(unshown, at);
        (is_hidden, strength)
    };
    let best_attribute = |card| lineup.deck().best_by(|at| worth(card, at));
    let card = position.hand.best_by(|it| worth(it, best_attribute(it)));
    Choice::Call(card, best_attribute(card))
}
