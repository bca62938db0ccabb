use yew::prelude::*;

use crate::deck::{CardId, Deck};
use crate::rules::sleuth::classic::Matchup;
use crate::ui::words::card_value;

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
    pub icon: String,
    pub lowest_wins: bool,
    /// `None` draws a blur, and puts no number in the page.
    pub value: Option<String>,
    /// The usual width of such values, so that a deck's cards are laid out alike, blurred or not.
    pub room: usize,
    /// Relative strength, or 0 for no bar.
    pub strength: f64,
    /// The percentage chance of winning.
    pub hint: Option<u32>,
}

/// The widths, in letters, of the longest name, label and value on some cards.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Lengths {
    pub name: usize,
    pub label: usize,
    pub value: usize,
    /// Whether the usual layouts, which are made for four short rows, would cut any of them.
    pub is_wordy: bool,
}

impl Lengths {
    pub fn style(self) -> String {
        let (name, label, value) = (self.name, self.label, self.value);
        format!("--name:{name};--label:{label};--value:{value}")
    }
}

impl Fact {
    /// Roughly how many small letters would be as wide as this text.
    pub fn width(text: &str) -> usize {
        let quarters = |letter| match letter {
            'M' | 'W' | '\u{2E80}'.. => 8,
            'A'..='Z' | 'm' | 'w' | '\u{370}'.. => 5,
            _ => 4,
        };
        text.chars().map(quarters).sum::<usize>() / 4
    }

    /// Text that may wrap, but not inside a number, a time or a date.
    pub fn unbroken(text: &str) -> Html {
        let is_number = |word: &&str| word.bytes().filter(u8::is_ascii_digit).count() > 3;
        let (mut parts, mut rest) = (Vec::new(), text);
        while let Some(number) = rest.split(' ').find(is_number) {
            let at = number.as_ptr().addr() - rest.as_ptr().addr();
            parts.push(Html::from(&rest[..at]));
            let style = format!("--length:{}", Self::width(number));
            parts.push(html! { <span class="digits" {style}>{number}</span> });
            rest = &rest[at + number.len()..];
        }
        parts.push(Html::from(rest));
        parts.into_iter().collect()
    }
}

impl CardFace {
    pub fn lengths(faces: &[Self]) -> Lengths {
        let mut most = Lengths::default();
        for face in faces {
            most.name = most.name.max(Fact::width(&face.name));
            let mut labels = 0;
            for fact in &face.facts {
                let label = Fact::width(&fact.label) + if fact.icon.is_empty() { 0 } else { 2 };
                let value = fact.value.as_deref().map_or(0, Fact::width).max(fact.room);
                (most.label, most.value) = (most.label.max(label), most.value.max(value));
                most.is_wordy |= label > 10 || value > 3 || label + value > 12;
                labels += label;
            }
            most.is_wordy |= most.name > 18 || labels > 27 || face.facts.len() > 4;
        }
        most
    }

    pub fn of(deck: &Deck, card: CardId) -> Self {
        let attributes = deck.attributes().iter().enumerate();
        let facts = attributes.map(|(at, attribute)| Fact {
            label: attribute.name.clone(),
            icon: attribute.icon.clone(),
            lowest_wins: attribute.lowest_wins,
            value: Some(card_value(deck, card, at)),
            room: Fact::width(&card_value(deck, 0, at)),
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Wordy cards get a layout with less room for the pictures.
    #[test]
    fn the_detectives_are_wordy_in_no_language() {
        let file = std::fs::read("static/detectives.json").unwrap();
        let deck = crate::deck::read(&file).unwrap().into_deck().unwrap();
        let deck = std::rc::Rc::new(deck.edition(crate::deck::FIRST_EDITION_CARDS));
        for tag in ["de", "es", "fr", "pt-BR"] {
            let words = std::fs::read_to_string(format!("static/locales/{tag}/cast.ftl")).unwrap();
            let common = include_str!("../../../static/locales/en/common.ftl").to_owned();
            crate::ui::i18n::download::use_sources(tag, vec![common, words]);
            let shown = crate::ui::i18n::translated(&deck, &deck);
            assert_ne!(shown.attribute_name(0), deck.attribute_name(0));
            let is_wordy = CardFace::lengths(&[CardFace::of(&shown, 0)]).is_wordy;
            assert!(!is_wordy, "Shorten the attributes in {tag}/cast.ftl.");
        }
    }

    #[test]
    fn times_and_dates_are_held_together() {
        let held = |text: &str| {
            let style = format!("--length:{}", text.len());
            html! { <span class="digits" {style}>{text}</span> }
        };
        let (time, date) = (held("1:02:03"), held("1969-07-20"));
        let parts = ["in ".into(), time, " on ".into(), date, " at 5".into()];
        let whole: Html = parts.into_iter().collect();
        assert_eq!(Fact::unbroken("in 1:02:03 on 1969-07-20 at 5"), whole);
    }
}
