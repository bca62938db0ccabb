use super::{Card, Cards, Choice, MAX_LINEUP, Position};

/// The cost, in tricks, of playing the strongest possible card, and of using an accusation.
const CARD_COST: f32 = 0.5;
const ACCUSATION_COST: f32 = 0.25;

/// How likely each card is to be the face-down one. The chances add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suspicion {
    suspects: Cards,
    chances: [f32; MAX_LINEUP],
}

impl Suspicion {
    /// Makes each suspect's chance proportional to its weight.
    pub(super) fn weighing(suspects: Cards, mut weight: impl FnMut(Card) -> f32) -> Self {
        let mut chances = [0.0; MAX_LINEUP];
        suspects.iter().for_each(|it| chances[it] = weight(it));
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        Self { suspects, chances }
    }

    /// Treats every suspect as equally likely, ignoring the call.
    pub(super) fn even(position: Position) -> Self {
        Self::weighing(position.suspects(), |_| 1.0)
    }

    /// A quick estimate from this call alone. A card is more likely if its number is strong, and
    /// even more likely if this is its best attribute.
    pub(super) fn hunch(position: Position, attribute: usize) -> Self {
        let lineup = position.lineup;
        Self::weighing(position.suspects(), |card| {
            let height = lineup.strength(card, attribute) as f32 / lineup.most_strength() as f32;
            let own_best = lineup.best_attribute(card) == attribute;
            (0.02 + height * height * height) * if own_best { 3.0 } else { 1.0 }
        })
    }

    pub fn chance(&self, card: Card) -> f32 {
        self.chances[card]
    }

    /// Likeliest first.
    pub fn ranked(&self) -> Vec<Card> {
        self.suspects.ranked_by(&|card| self.chances[card])
    }

    pub fn likeliest(&self) -> Card {
        self.suspects.best_by(|card| self.chances[card])
    }

    /// The chance that answering with this card takes the trick.
    pub fn chance_to_beat(&self, position: Position, answer: Card, attribute: usize) -> f32 {
        let beaten = |&card: &Card| position.lineup.answer_wins(answer, card, attribute);
        let chances = self
            .suspects
            .iter()
            .filter(beaten)
            .map(|it| self.chances[it]);
        chances.sum()
    }

    /// The reply with the best chance of winning this trick, minus its cost to later tricks.
    pub(super) fn reply(&self, position: Position, attribute: usize) -> Choice {
        let later = (position.notebook.remaining() - 1).min(2) as f32 / 2.0;
        let cost = |card| later * CARD_COST * position.lineup.power(card);
        let worth = |card| self.chance_to_beat(position, card, attribute) - cost(card);
        let (answer, spare) = (position.hand.best_by(worth), position.weakest());
        let suspect = self.likeliest();
        let accusing = self.chances[suspect] - cost(spare) - later * ACCUSATION_COST;
        if position.notebook.can_accuse(position.seat) && accusing > worth(answer) {
            Choice::Accuse(spare, suspect)
        } else {
            Choice::Answer(answer)
        }
    }
}
