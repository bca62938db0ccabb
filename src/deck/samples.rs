//! Decks for tests. None depends on `static/detectives.json`, so adding a detective breaks nothing.

use std::rc::Rc;

use super::{Attribute, Deck, Detective, Roster, read};

pub const SIXTEEN: &str = include_str!("../../tests/fixtures/sixteen.json");

pub fn sixteen() -> Rc<Deck> {
    Rc::new(read(SIXTEEN.as_bytes()).unwrap().into_deck().unwrap())
}

/// A deck with one card for each row of numbers.
pub fn of(rows: &[impl AsRef<[u32]>]) -> Deck {
    let attribute = |at| Attribute {
        name: format!("A{at}"),
        lowest_wins: false,
    };
    let card = |(index, row): (usize, &[u32])| Detective {
        name: format!("C{index}"),
        values: row.iter().copied().map(f64::from).collect(),
        ..Detective::default()
    };
    let roster = Roster {
        title: String::new(),
        attributes: (0..rows[0].as_ref().len()).map(attribute).collect(),
        detectives: rows
            .iter()
            .map(AsRef::as_ref)
            .enumerate()
            .map(card)
            .collect(),
    };
    roster.try_into().unwrap()
}
