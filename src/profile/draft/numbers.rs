//! Converts the text typed in a draft to a deck.

use std::rc::Rc;

use super::{Draft, DraftCard};
use crate::deck::number::{Decimal, Written, decimal_of, is_unknown};
use crate::deck::{self, Attribute, CARDS, Deck, Detective, Problem, Reading, Roster, excerpt};

/// An attribute, and the number format that its cells use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub attribute: Attribute,
    decimal: Option<Decimal>,
    has_decimal_commas: bool,
}

impl Column {
    /// Parses a cell. A blank is an unknown value, and any other text must be a number.
    pub fn read(&self, text: &str) -> Result<Option<f64>, String> {
        if is_unknown(text) {
            return Ok(None);
        }
        let shown = excerpt(text);
        if let Some(value) = plain(text) {
            let is_ambiguous = || Written::parse(text).is_some_and(|it| it.is_ambiguous());
            return match self.has_decimal_commas && is_ambiguous() {
                true => Err(format!(
                    "{shown} is in doubt beside a decimal comma. Write the column one way."
                )),
                false => Ok(Some(value)),
            };
        }
        let Some(number) = Written::parse(text) else {
            return Err(format!(
                "{shown} is not a number. Leave it blank if it is unknown."
            ));
        };
        if !number.unit.is_empty() && self.attribute.unit.is_empty() {
            return Err(format!(
                "{shown} is not a number. If that is its unit, put it at the top of the column."
            ));
        } else if !number.unit.is_empty() && !number.unit.eq_ignore_ascii_case(&self.attribute.unit)
        {
            return Err(format!(
                "{shown} is not in {}.",
                excerpt(&self.attribute.unit)
            ));
        }
        number.value(self.decimal).map(Some).ok_or_else(|| {
            let [point, comma] = [Decimal::Point, Decimal::Comma]
                .map(|it| number.value(Some(it)).unwrap_or_default());
            format!("{shown} could be {point} or {comma}. Type the one that you mean.")
        })
    }
}

/// Parses a number as Rust does, so `1.200` is 1.2. Stored drafts rely on that.
fn plain(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|it: &f64| it.is_finite())
}

/// The first unit typed. One letter in only one cell, as in `12o`, is ignored as a likely typo.
fn typed_unit(numbers: &[Written]) -> &str {
    let units = || numbers.iter().map(|it| it.unit.as_str());
    let is_typo = |unit: &str| {
        matches!(unit.as_bytes(), [letter] if letter.is_ascii_alphabetic())
            && units().filter(|&it| it == unit).nth(1).is_none()
    };
    units()
        .find(|it| !it.is_empty() && !is_typo(it))
        .unwrap_or_default()
}

impl Draft {
    /// An attribute with no unit of its own takes the one that is typed in its cells.
    pub fn columns(&self) -> Vec<Column> {
        let column = |(at, attribute): (usize, &Attribute)| {
            let cells = || self.cards.iter().map(|card| card.value(at));
            let is_digits = |text: &str| text.bytes().all(|it| it.is_ascii_digit());
            let unusual = cells().filter(|it| !is_digits(it) && plain(it).is_none());
            let unusual: Vec<Written> = unusual.filter_map(Written::parse).collect();
            let unit = match attribute.unit.trim() {
                "" => typed_unit(&unusual),
                own => own,
            };
            let in_doubt = unusual.iter().any(Written::is_ambiguous);
            let all = cells().take_while(|_| in_doubt).filter_map(Written::parse);
            Column {
                attribute: Attribute {
                    unit: unit.to_owned(),
                    ..attribute.clone()
                },
                decimal: decimal_of(all.collect::<Vec<_>>().iter()),
                has_decimal_commas: decimal_of(unusual.iter()) == Some(Decimal::Comma),
            }
        };
        self.attributes.iter().enumerate().map(column).collect()
    }

    /// Checks the draft with the same reader as any file.
    pub fn deck(&self) -> Result<Deck, Vec<Problem>> {
        let cards = self.cards.iter().enumerate().filter(|it| !it.1.is_blank());
        let reading = self.read(cards.map(|(place, card)| (place, &**card)).collect())?;
        reading.into_deck().map_err(|problem| vec![problem])
    }

    /// Checks one card on its own.
    pub fn read_card(&self, card: &DraftCard) -> Result<Reading, Vec<Problem>> {
        self.read(vec![(0, card)])
    }

    /// Each card is paired with its row index in the grid.
    fn read(&self, cards: Vec<(usize, &DraftCard)>) -> Result<Reading, Vec<Problem>> {
        let (columns, mut problems) = (self.columns(), Vec::new());
        let mut detective = |&(place, card): &(usize, &DraftCard)| {
            let value = |(at, column): (usize, &Column)| {
                column.read(card.value(at)).unwrap_or_else(|why| {
                    problems.push(Problem::in_card(
                        place,
                        &card.name,
                        &column.attribute.name,
                        why,
                    ));
                    None
                })
            };
            Detective {
                name: card.name.clone(),
                slug: String::new(),
                image: card.image.clone(),
                values: columns.iter().enumerate().map(value).collect(),
                biography: card.biography.clone(),
                creator: card.creator.clone(),
            }
        };
        let roster = Roster {
            title: self.title.clone(),
            detectives: cards.iter().map(&mut detective).collect(),
            attributes: columns.into_iter().map(|it| it.attribute).collect(),
        };
        let json = match roster.detectives.as_slice() {
            [alone] => alone.to_json(&roster.attributes),
            _ => roster.to_json(),
        };
        match deck::read_text(&json) {
            Ok(reading) if problems.is_empty() => return Ok(reading),
            Ok(_) => {}
            Err(more) => problems.extend(more.into_iter().map(Problem::without_line)),
        }
        Err(problems)
    }

    /// Returns the deck, or the problems that prevent play, worded for the user of the grid.
    pub fn check(&self) -> Result<Deck, Vec<String>> {
        let names: Vec<String> = self
            .attributes
            .iter()
            .map(|it| deck::fold(&it.name))
            .collect();
        let heading = |(at, name): (usize, &String)| match name.as_str() {
            "" => Some(format!("Attribute {} needs a name.", at + 1)),
            _ => (names[..at].contains(name)).then(|| {
                format!(
                    "Two attributes are called {}.",
                    excerpt(&self.attributes[at].name)
                )
            }),
        };
        let unnamed = |(at, card): (usize, &Rc<DraftCard>)| {
            (!card.is_blank() && card.name.trim().is_empty())
                .then(|| format!("Row {} needs a name.", at + 1))
        };
        let mut problems: Vec<String> = names.iter().enumerate().filter_map(heading).collect();
        problems.extend(self.cards.iter().enumerate().filter_map(unnamed));
        if self.card_count() < *CARDS.start() {
            problems.push("A deck needs two cards at least.".to_owned());
        }
        let lines = |problems: Vec<Problem>| problems.iter().map(ToString::to_string).collect();
        if problems.is_empty() {
            self.deck().map_err(lines)
        } else {
            Err(problems)
        }
    }
}
