//! Text that describes a card.

use super::WitsNarrator;
use crate::rules::sleuth::wits::Card;
use crate::ui::narration::sentences;

impl WitsNarrator<'_> {
    /// A card's name and all its numbers.
    pub fn card(&self, card: Card) -> String {
        format!("{}, {}", self.seen.lineup.name(card), self.facts(card))
    }

    /// A card's name and its number for one attribute.
    pub fn in_lineup(&self, card: Card, attribute: usize) -> String {
        let lineup = &self.seen.lineup;
        let best = if lineup.best_attribute(card) == attribute {
            ", its best"
        } else {
            ""
        };
        format!(
            "{}, {}{best}",
            lineup.name(card),
            self.fact(card, attribute)
        )
    }

    /// The heading for a suspect that the player has tapped.
    pub fn suspect(&self, card: Card) -> String {
        let name = self.seen.lineup.name(card);
        if self.board.replying_to().is_some() {
            name + "?"
        } else {
            name
        }
    }

    /// A suspect's numbers, and the card that an accusation would give up, if one can be made.
    pub fn dossier(&self, card: Card, spare: Option<Card>) -> String {
        let lines = [self.facts(card)].into_iter().chain(self.cost(spare));
        sentences(lines.collect())
    }

    pub fn naming(&self, spare: Option<Card>) -> String {
        sentences(
            ["Tap a face".to_owned()]
                .into_iter()
                .chain(self.cost(spare))
                .collect(),
        )
    }

    fn cost(&self, spare: Option<Card>) -> Option<String> {
        spare.map(|card| format!("Accusing costs {}", self.seen.lineup.name(card)))
    }

    /// The player's hand. Once an attribute has been called, only that number is given.
    pub(super) fn own_cards(&self) -> String {
        let describe = |card| match self.seen.notebook.called {
            Some(at) => format!("{}, {}", self.seen.lineup.name(card), self.fact(card, at)),
            None => self.card(card),
        };
        let cards: Vec<String> = self.seen.hand.iter().map(describe).collect();
        format!("You hold {}", cards.join("; "))
    }

    fn facts(&self, card: Card) -> String {
        let facts = (0..self.seen.lineup.attribute_count()).map(|at| self.fact(card, at));
        facts.collect::<Vec<_>>().join(", ")
    }

    fn fact(&self, card: Card, attribute: usize) -> String {
        format!(
            "{} {}",
            self.attribute(attribute),
            self.seen.lineup.value_text(card, attribute)
        )
    }

    pub(super) fn attribute(&self, attribute: usize) -> String {
        self.seen.lineup.deck().attribute_name(attribute)
    }
}
