use super::{Cards, Choice, Position, other};
use crate::rules::Dice;
use crate::rules::sleuth::{Level, Occupant};

/// A way of choosing calls. Each rival but Mastermind has one, which a player can learn to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Calls the best number in its hand.
    Boasts,
    /// The same, but keeps its best card until that is its last.
    Hoards,
    /// While it can be accused, calls its best number that does not head the line-up.
    Hides,
    /// Half the time lays its weakest card, and otherwise boasts.
    Bluffs,
    /// Calls anything.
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
                Choice::Call(card.unwrap_or(0), dice.index(position.lineup.attributes()))
            }
        }
    }

    /// For any call, the chance that it makes that one. No habit is trusted to be kept every time.
    pub(super) fn chances(self, position: Position) -> impl Fn(Choice) -> f32 + use<> {
        const LAPSES: f32 = 0.1;
        let any_call = 1.0 / (position.hand.count() * position.lineup.attributes()) as f32;
        let calls = self.calls(position);
        move |call| {
            calls.map_or(any_call, |calls| {
                let share = calls.iter().filter(|&&it| it == call).count() as f32 / 2.0;
                (1.0 - LAPSES) * share + LAPSES * any_call
            })
        }
    }

    /// Two calls that are equally likely, and often the same.
    fn calls(self, position: Position) -> Option<[Choice; 2]> {
        let Position { lineup, hand, .. } = position;
        let at_its_best = |card| Choice::Call(card, lineup.best_attribute(card));
        let boast = |cards: Cards| at_its_best(cards.best_by(|it| lineup.best_strength(it)));
        Some(match self {
            Self::Hoards => [boast(position.all_but_the_best()); 2],
            Self::Hides if position.notebook.can_accuse(other(position.seat)) => {
                let call = |card| {
                    let worth = |at| {
                        let strength = lineup.strength(card, at);
                        (
                            strength < lineup.top_strength(position.notebook.unshown, at),
                            strength,
                        )
                    };
                    let at = lineup.deck().best_by(worth);
                    (Choice::Call(card, at), worth(at))
                };
                let calls = hand.iter().map(call);
                [calls
                    .reduce(|best, next| if next.1 > best.1 { next } else { best })?
                    .0; 2]
            }
            Self::Boasts | Self::Hides => [boast(hand); 2],
            Self::Bluffs => [boast(hand), at_its_best(position.weakest())],
            Self::Unreadable => return None,
        })
    }
}
