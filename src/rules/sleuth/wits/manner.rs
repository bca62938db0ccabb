use super::{Choice, Position, Suspicion};

/// A heuristic for replying to calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Answers with its highest number, and never accuses.
    Blunt,
    /// Plays the cheapest card that is likely to win, but infers nothing from the call.
    Thrifty,
    /// Like `Thrifty`, but expects the caller to have called a strong number.
    Wary,
}

impl Manner {
    pub const ALL: [Self; 3] = [Self::Blunt, Self::Thrifty, Self::Wary];

    pub fn reply(self, position: Position, attribute: usize) -> Choice {
        let strength = |card| position.lineup.strength(card, attribute);
        match self {
            Self::Blunt => Choice::Answer(position.hand.best_by(strength)),
            Self::Thrifty => Suspicion::even(position).reply(position, attribute),
            Self::Wary => Suspicion::hunch(position, attribute).reply(position, attribute),
        }
    }

    /// The probability that this manner plays the reply's card, and accuses or not as the reply
    /// does. It allows for occasional deviations.
    pub fn chance_of(self, reply: Choice, position: Position, attribute: usize) -> f32 {
        const LAPSES: f32 = 0.3;
        let outline = |choice: Choice| (choice.card(), matches!(choice, Choice::Accuse(..)));
        let kept = outline(self.reply(position, attribute)) == outline(reply);
        let lapses = match (self, reply) {
            (Self::Blunt, Choice::Accuse(..)) => LAPSES / 10.0,
            _ => LAPSES,
        };
        (1.0 - LAPSES) * f32::from(kept) + lapses / position.hand.count() as f32
    }
}
