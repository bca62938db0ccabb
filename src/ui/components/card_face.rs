use crate::deck::{CardId, Deck};
use crate::rules::sleuth::classic::Matchup;

/// What is printed on a [`Card`](super::Card).
#[derive(Clone, PartialEq)]
pub struct CardFace {
    pub name: String,
    pub image: String,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Fact {
    pub label: String,
    pub lowest_wins: bool,
    /// `None` draws a blur, and puts no number in the page.
    pub value: Option<String>,
    /// Relative strength, or 0 for no bar.
    pub strength: f64,
    /// The percentage chance of winning.
    pub hint: Option<u32>,
}

impl CardFace {
    pub fn of(deck: &Deck, card: CardId) -> Self {
        let attributes = deck.attributes().iter().enumerate();
        let facts = attributes.map(|(at, attribute)| Fact {
            label: attribute.name.clone(),
            lowest_wins: attribute.lowest_wins,
            value: Some(deck.value_text(card, at)),
            strength: deck.relative_strength(card, at),
            hint: None,
        });
        Self {
            name: deck.card(card).name.clone(),
            image: deck.card(card).image.clone(),
            facts: facts.collect(),
        }
    }

    /// Removes every number except the one that was called.
    pub fn blurred_except(mut self, called: Option<usize>) -> Self {
        for (at, fact) in self.facts.iter_mut().enumerate() {
            if Some(at) != called {
                (fact.value, fact.strength) = (None, 0.0);
            }
        }
        self
    }

    pub fn with_hints(mut self, matchup: Matchup) -> Self {
        for (at, fact) in self.facts.iter_mut().enumerate() {
            fact.hint = Some(matchup.chances(at).win_percent());
        }
        self
    }
}
