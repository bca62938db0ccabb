use super::{Choice, Position, Suspicion};

/// A way of replying to calls, by rule of thumb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Answers with its highest number, and never accuses.
    Blunt,
    /// Spends the least that is likely to do, but takes the call for no clue.
    Thrifty,
    /// The same, but expects the call to be a boast.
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

    /// The chance that it spends this card, and that it does or does not accuse. No manner is
    /// trusted to be kept every time.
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
