//! Where the header and the cards are in a sheet.

use std::collections::BTreeSet;

use super::heading;
use super::sheet::{Cell, MAX_COLUMNS, Sheet, too_many_columns};
use crate::deck::fold;
use crate::messages::Message;

/// How to read a table. Whatever is left at its default is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Whether each card is a column.
    pub transpose: bool,
    /// The row of headings, counted from 1. If the table is turned, this is one of its columns.
    pub header: Pick<usize>,
    /// The column of names: its heading, or its number among the columns that are not empty.
    pub name: Pick<String>,
    /// The character between the cells of a text file.
    pub separator: Option<char>,
    /// Takes only this many cards.
    pub first: Option<usize>,
}

/// What to call things that the file does not name. A number follows `card` and `column`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nouns {
    pub card: String,
    pub column: String,
    pub list: String,
}

/// One part of a [`Layout`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Pick<T> {
    /// The importer guesses.
    #[default]
    Guess,
    /// The table has no such part.
    None,
    /// This is the part.
    This(T),
}

/// A row's number, from 1, and its cells.
pub type Row = (usize, Vec<Cell>);

/// The rows that are not empty, each with a cell for every column that is not empty.
pub fn rectangular(sheet: &Sheet) -> Result<Vec<Row>, Message> {
    let width = sheet.rows.values().map(Vec::len).max().unwrap_or(0);
    let is_used = |&at: &usize| {
        sheet
            .rows
            .values()
            .any(|row| row.get(at).is_some_and(|it| !it.is_blank()))
    };
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    (used.len() <= MAX_COLUMNS)
        .then_some(())
        .ok_or_else(too_many_columns)?;
    let cells = |row: &Vec<Cell>| {
        used.iter()
            .map(|&at| row.get(at).cloned().unwrap_or_default())
            .collect()
    };
    let rows = sheet
        .rows
        .iter()
        .map(|(at, row)| (at.saturating_add(1), cells(row)));
    Ok(rows
        .filter(|it: &Row| it.1.iter().any(|cell| !cell.is_blank()))
        .collect())
}

/// How many cells hold a number, or say that it is unknown.
pub fn values_in(row: &[Cell]) -> usize {
    row.iter()
        .filter(|it| !it.is_blank() && !it.is_words())
        .count()
}

/// The text of a row that says only one thing, as a title or a section's name does.
pub fn lone_text(row: &[Cell]) -> Option<&str> {
    let mut filled = row.iter().filter(|it| !it.is_blank());
    let first = filled.next()?;
    filled
        .all(|it| it == first && it.text.contains(char::is_alphabetic))
        .then_some(&first.text)
}

/// The header is the first row with the most words above the first row of numbers. Failing that, it
/// is that row, if it has "Name" in it or if its numbers are years or have units of their own.
pub fn guess_header(rows: &[Row]) -> Option<usize> {
    let words = |row: &&Row| {
        let words = row.1.iter().filter(|it| it.is_words()).map(|it| &it.text);
        words.collect::<BTreeSet<_>>().len()
    };
    let first = rows
        .iter()
        .position(|it| values_in(&it.1) >= 2 && lone_text(&it.1).is_none())
        .unwrap_or(1)
        .min(rows.len());
    let above = rows[..first].iter().filter(|it| lone_text(&it.1).is_none());
    let style = |row: &Row| -> Vec<_> {
        let numbers = row.1.iter().filter_map(|it| it.number.as_ref());
        let is_year = |it: f64| (1500.0..2200.0).contains(&it) && it.fract() == 0.0;
        numbers
            .map(|it| (it.unit.clone(), it.value(None).is_some_and(is_year)))
            .collect()
    };
    let is_header = |row: &&Row| {
        let (own, below) = (
            style(row),
            rows.get(first + 1).map(style).unwrap_or_default(),
        );
        let differs = own
            .iter()
            .all(|it| (it.1 || !it.0.is_empty()) && !below.contains(it));
        differs || row.1.iter().any(|it| fold(&it.text) == "name")
    };
    let found = above
        .rev()
        .max_by_key(words)
        .or(rows.get(first).filter(is_header));
    found.map(|it| it.0)
}

/// Whether the cards seem to be the columns: the rows' names have units, or the numbers along a
/// row are much closer in size than those down a column.
pub fn looks_sideways(rows: &[Row]) -> bool {
    let rows: Vec<&[Cell]> = rows
        .iter()
        .map(|it| &*it.1)
        .filter(|it| values_in(it) >= 2)
        .collect();
    let spread = |cells: &mut dyn Iterator<Item = &Cell>| {
        let values = cells.filter_map(|it| it.number.as_ref()?.value(None));
        let sizes: Vec<f64> = values.map(|it| it.abs().ln_1p()).collect();
        let [low, high] = [f64::min, f64::max].map(|pick| sizes.iter().copied().reduce(pick));
        Some(high? - low?)
    };
    let mean = |all: Vec<f64>| all.iter().sum::<f64>() / all.len().max(1) as f64;
    let width = rows.first().map_or(0, |it| it.len());
    let along = mean(
        rows.iter()
            .filter_map(|row| spread(&mut row.iter()))
            .collect(),
    );
    let down = mean(
        (0..width)
            .filter_map(|at| spread(&mut rows.iter().map(|row| &row[at])))
            .collect(),
    );
    let with_units = rows
        .iter()
        .filter(|row| !heading::read(&row[0].text).unit.is_empty());
    let could_be = (2..=30).contains(&rows.len()) && width > 2;
    could_be
        && (with_units.count() * 2 > rows.len() || (width > 3 && down > 1.0 && down > 2.0 * along))
}
