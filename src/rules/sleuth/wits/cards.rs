use serde::{Deserialize, Serialize};

use crate::deck::sorted_positions;

/// A card's index in the line-up.
pub type Card = usize;

/// A set of cards from the line-up. It is a bit set, since a search copies millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cards(u16);

impl Cards {
    pub fn contains(self, card: Card) -> bool {
        card < u16::BITS as usize && self.0 & (1 << card) != 0
    }

    pub fn with(self, card: Card) -> Self {
        Self(self.0 | (1 << card))
    }

    pub fn without(self, card: Card) -> Self {
        Self(self.0 & !(1 << card))
    }

    pub fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In the line-up's order.
    pub fn iter(self) -> impl Iterator<Item = Card> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let card = (rest != 0).then(|| rest.trailing_zeros() as Card)?;
            rest &= rest - 1;
            Some(card)
        })
    }

    /// Highest score first. Ties keep the line-up's order.
    pub fn ranked_by(self, score: &dyn Fn(Card) -> f32) -> Vec<Card> {
        let mut order = sorted_positions(u16::BITS as usize, &|a, b| {
            let score = |card| {
                if self.contains(card) {
                    score(card)
                } else {
                    0.0
                }
            };
            score(b).total_cmp(&score(a))
        });
        order.retain(|&card| self.contains(card));
        order
    }

    /// The first card with the highest score, or card 0 if there are none.
    pub fn best_by<S: PartialOrd>(self, mut score: impl FnMut(Card) -> S) -> Card {
        let scored = self.iter().map(|card| (card, score(card)));
        let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(0, |(card, _)| card)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::default(), Self::with)
    }
}
