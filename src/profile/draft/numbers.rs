//! Converts the text typed in a draft to a deck.

use std::rc::Rc;

use super::{Draft, DraftCard};
use crate::deck::number::{Decimal, Numbers, Unreadable, Written, decimal_of, is_unknown};
use crate::deck::{
    self, Attribute, CARDS, Deck, Detective, Problem, Reading, Roster, excerpt, plain_number,
};
use crate::messages::{Message, message};

/// An attribute with the unit that it will have, and how its cells are read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    pub attribute: Attribute,
    pub numbers: Numbers,
    /// The first cell that can be read in two ways, such as `1,200`.
    pub doubtful: Option<String>,
}

impl Column {
    /// Parses a cell. A blank is an unknown value, and any other text must be a number.
    pub fn read(&self, text: &str) -> Result<Option<f64>, Message> {
        if is_unknown(text) {
            return Ok(None);
        }
        let number = Written::parse(text.trim());
        let cell = || excerpt(text);
        Err(
            match number.as_ref().map(|it| (self.numbers.read(it), it)) {
                Some((Ok(value), _)) => return Ok(Some(value)),
                None => message!("workshop-cell-not-a-number", cell = cell()),
                Some((Err(Unreadable::InDoubt), number)) => {
                    let [point, comma] = [Decimal::Point, Decimal::Comma]
                        .map(|it| plain_number(number.value(Some(it)).unwrap_or_default()));
                    message!("workshop-cell-in-doubt", cell = cell(), point, comma)
                }
                Some((_, number)) if number.unit.is_empty() => {
                    message!("workshop-cell-needs-unit", cell = cell())
                }
                Some(_) if self.attribute.unit.is_empty() => {
                    message!("workshop-cell-has-unit", cell = cell())
                }
                Some(_) => message!(
                    "workshop-cell-other-unit",
                    cell = cell(),
                    unit = excerpt(&self.attribute.unit)
                ),
            },
        )
    }
}

impl Draft {
    /// Reads each column as the importer would.
    pub fn columns(&self) -> Vec<Column> {
        let headings = self.headings();
        let cells: Vec<_> = (0..headings.len()).map(|at| self.numbers_in(at)).collect();
        let usual = decimal_of(cells.iter().flatten().map(|it| &it.1));
        let column = |(heading, cells): (Attribute, &Vec<(&str, Written)>)| {
            let written: Vec<&Written> = cells.iter().map(|it| &it.1).collect();
            let numbers = Numbers::of(&written, &heading, usual);
            Column {
                attribute: Attribute {
                    unit: numbers.unit.clone(),
                    ..heading
                },
                doubtful: cells
                    .iter()
                    .find(|it| it.1.is_ambiguous())
                    .map(|it| it.0.to_owned()),
                numbers,
            }
        };
        headings.into_iter().zip(&cells).map(column).collect()
    }

    /// Migrates an old draft: writes its implied decimal separators and units into its attributes.
    pub fn upgrade(&mut self) {
        (self.attributes, self.is_upgraded) = (self.headings(), true);
    }

    /// Rewrites a draft that has just been made from a deck, for someone who types `12,5`.
    pub fn use_decimal_commas(&mut self) {
        for attribute in &mut self.attributes {
            attribute.decimal = attribute.decimal.map(|_| Decimal::Comma);
        }
        for card in self.cards.iter_mut().map(Rc::make_mut) {
            card.values
                .iter_mut()
                .for_each(|it| *it = it.replace('.', ","));
        }
    }

    /// In a draft that is not upgraded, `1.200` is always 1.2, and the only unit in a column is
    /// the whole column's, unless it is a single letter in a single cell.
    pub(super) fn headings(&self) -> Vec<Attribute> {
        let mut headings = self.attributes.clone();
        for (at, heading) in headings
            .iter_mut()
            .enumerate()
            .filter(|_| !self.is_upgraded)
        {
            let cells = self.numbers_in(at);
            if cells
                .iter()
                .any(|(text, it)| it.is_ambiguous() && text.parse::<f64>().is_ok())
            {
                heading.decimal = Some(Decimal::Point);
            }
            let units: Vec<&String> = cells
                .iter()
                .map(|it| &it.1.unit)
                .filter(|it| !it.is_empty())
                .collect();
            if let ([unit, others @ ..], "") = (&units[..], heading.unit.trim())
                && others.iter().all(|it| it == unit)
                && (unit.len() > 1 || !unit.starts_with(char::is_alphabetic) || !others.is_empty())
            {
                heading.unit.clone_from(unit);
            }
        }
        headings
    }

    fn numbers_in(&self, attribute: usize) -> Vec<(&str, Written)> {
        let cells = self.cards.iter().map(|card| card.value(attribute).trim());
        cells
            .filter_map(|text| Some((text, Written::parse(text)?)))
            .collect()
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
            sources: self.sources.clone(),
            shelf: String::new(),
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
    pub fn check(&self) -> Result<Deck, Vec<Message>> {
        let names: Vec<String> = self
            .attributes
            .iter()
            .map(|it| deck::fold(&it.name))
            .collect();
        let heading = |(at, name): (usize, &String)| match name.as_str() {
            "" => Some(message!("workshop-unnamed-attribute", number = at + 1)),
            _ => (names[..at].contains(name)).then(|| {
                message!(
                    "workshop-repeated-attribute",
                    name = excerpt(&self.attributes[at].name)
                )
            }),
        };
        let unnamed = |(at, card): (usize, &Rc<DraftCard>)| {
            (!card.is_blank() && card.name.trim().is_empty())
                .then(|| message!("workshop-unnamed-row", number = at + 1))
        };
        let mut problems: Vec<Message> = names.iter().enumerate().filter_map(heading).collect();
        problems.extend(self.cards.iter().enumerate().filter_map(unnamed));
        if self.card_count() < *CARDS.start() {
            problems.push(message!("workshop-too-few-cards"));
        }
        let lines = |problems: Vec<Problem>| problems.iter().map(Problem::to_message).collect();
        if problems.is_empty() {
            self.deck().map_err(lines)
        } else {
            Err(problems)
        }
    }
}
