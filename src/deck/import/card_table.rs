use std::rc::Rc;

use super::columns::{self, Column, Role, is_picture};
use super::sheet::{Cell, Sheet};
use crate::deck::number::{Decimal, decimal_of};
use crate::deck::problem::excerpt;
use crate::deck::{ATTRIBUTES, CARDS, Detective, Roster, fold, tidy};

/// The names of summary rows, which are not cards.
const TOTALS: [&str; 7] = [
    "total",
    "totals",
    "grand total",
    "sum",
    "average",
    "summe",
    "gesamt",
];

/// A sheet whose header has been found.
#[derive(Clone, Debug, PartialEq)]
pub struct CardTable {
    /// The sheet's name.
    pub name: String,
    pub title: String,
    pub columns: Vec<Column>,
    /// Every row has a cell for every column.
    pub rows: Rc<[Vec<Cell>]>,
    has_header: bool,
}

impl CardTable {
    pub(super) fn of(sheet: Sheet) -> Result<Self, String> {
        let mut rows = rectangular(sheet.rows);
        let header = if sheet.starts_with_header {
            Some(0)
        } else {
            find_header(&rows)
        };
        let first_card = header.map_or_else(
            || rows.iter().position(|it| filled(it) > 1),
            |at| Some(at + 1),
        );
        let mut above: Vec<Vec<Cell>> = rows
            .drain(..first_card.unwrap_or(0).min(rows.len()))
            .collect();
        let headings = header.and_then(|_| above.pop());
        // A long table may repeat its header on every page.
        rows.retain(|row| Some(row) != headings.as_ref());
        if rows.len() < *CARDS.start() {
            return Err("It needs a row for each card, and two cards at least.".to_owned());
        }

        let numbers = || {
            rows.iter()
                .flatten()
                .filter_map(|cell| cell.number.as_ref())
        };
        let unshown = numbers().all(|it| it.evidence().is_none());
        let decimal = match unshown && sheet.likely_decimal_point {
            true => (Some(Decimal::Point), "as is usual in this kind of file"),
            false => (decimal_of(numbers()), "like the rest of the file"),
        };
        let column = |at: usize| {
            let cells: Vec<&Cell> = rows.iter().map(|row| &row[at]).collect();
            Column::of(
                headings.as_ref().map_or("", |it| &it[at].text),
                &cells,
                decimal,
            )
        };
        let mut columns: Vec<Column> = (0..rows[0].len()).map(column).collect();
        columns::assign(&mut columns, &rows);
        make_names_unique(&mut columns);

        let mut lines = above.iter().flatten().filter(|it| !it.is_blank());
        let first_line = lines.next().map(|it| it.text.trim_start_matches('#'));
        Ok(Self {
            name: sheet.name,
            title: tidy(first_line.unwrap_or(&sheet.title)),
            columns,
            rows: rows.into(),
            has_header: headings.is_some(),
        })
    }

    /// Whether the table has enough numeric columns for a deck.
    pub fn has_enough(&self) -> bool {
        self.with_role(Role::Number).count() >= *ATTRIBUTES.start()
    }

    /// Only `Role::Number` may repeat, so a column that already has any other role is dropped.
    pub fn set_role(&mut self, column: usize, role: Role) {
        for (at, other) in self.columns.iter_mut().enumerate() {
            if at == column {
                other.role = role;
            } else if other.role == role && role != Role::Number {
                other.role = Role::Dropped;
            }
        }
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if !self.has_header {
            notes.push("There is no row of headings, so the columns are numbered.".to_owned());
        }
        let names = |role| {
            let names = self
                .with_role(role)
                .map(|(_, it)| excerpt(&it.attribute.name));
            Some(names.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty())
        };
        notes.extend(names(Role::Name).map(|it| format!("The cards are named from {it}.")));
        notes.extend(names(Role::Dropped).map(|it| format!("Not used: {it}.")));
        notes.extend(self.columns.iter().flat_map(Column::notes));
        self.cards(&mut notes);
        notes
    }

    /// The errors list what the player must resolve first.
    pub fn roster(&self) -> Result<Roster, Vec<String>> {
        let mut problems: Vec<String> = self.columns.iter().filter_map(Column::question).collect();
        let numbers = self.with_role(Role::Number).count();
        if !ATTRIBUTES.contains(&numbers) {
            problems.push(format!(
                "A deck needs two to eight columns of numbers, and this has {numbers}."
            ));
        }
        let has_names = |(at, _): (usize, _)| self.rows.iter().any(|row| !row[at].is_blank());
        if !self.with_role(Role::Name).any(has_names) {
            problems.push("No column holds the names. Choose one.".to_owned());
        }
        let attributes = self
            .with_role(Role::Number)
            .map(|(_, it)| it.attribute.clone());
        problems.is_empty().then_some(()).ok_or(problems)?;
        Ok(Roster {
            title: self.title.clone(),
            attributes: attributes.collect(),
            detectives: self.cards(&mut Vec::new()),
        })
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = (usize, &Column)> {
        self.columns
            .iter()
            .enumerate()
            .filter(move |it| it.1.role == role)
    }

    fn cards(&self, notes: &mut Vec<String>) -> Vec<Detective> {
        // Maps each name in use, normalised by `fold`, to the row that it came from.
        let mut taken = std::collections::BTreeMap::new();
        let mut cards = Vec::new();
        for row in self.rows.iter() {
            let text = |role| {
                self.with_role(role)
                    .next()
                    .map_or("", |(at, _)| &row[at].text)
            };
            let mut name = tidy(text(Role::Name));
            let shown = excerpt(&name);
            if name.is_empty() {
                let first = row.iter().find(|it| !it.is_blank());
                let first = excerpt(first.map_or("", |it| &it.text));
                notes.push(format!(
                    "The row that starts {first} has no name, and is left out."
                ));
                continue;
            }
            if filled(row) == 1 || TOTALS.contains(&fold(&name).as_str()) {
                notes.push(format!("{shown} is not taken for a card, and is left out."));
                continue;
            }
            // The first of "Nile", "Nile (2)"… that is unused, or is used by an identical row.
            let copies = (1..).map(|n| {
                if n == 1 {
                    name.clone()
                } else {
                    format!("{name} ({n})")
                }
            });
            let mut copies = copies.map(|name| (taken.get(&fold(&name)).copied(), name));
            let free = copies.find(|(earlier, _)| earlier.is_none_or(|it| it == row));
            match free {
                Some((Some(_), _)) => {
                    notes.push(format!(
                        "{shown} has the same row twice, so one is left out."
                    ));
                    continue;
                }
                Some((None, free)) if free != name => {
                    notes.push(format!(
                        "Two rows are called {shown}, so one is {}.",
                        excerpt(&free)
                    ));
                    name = free;
                }
                _ => {}
            }
            taken.insert(fold(&name), row);
            let mut value = |(at, column): (usize, &Column)| {
                if row[at].is_words() {
                    let (attribute, text) =
                        (excerpt(&column.attribute.name), excerpt(&row[at].text));
                    notes.push(format!(
                        "{shown}, {attribute}: {text} is not a number, so it is unknown."
                    ));
                }
                column.value(&row[at])
            };
            cards.push(Detective {
                name,
                slug: String::new(),
                image: Some(text(Role::Picture))
                    .filter(|it| is_picture(it))
                    .unwrap_or("")
                    .to_owned(),
                values: self.with_role(Role::Number).map(&mut value).collect(),
                biography: text(Role::Biography).to_owned(),
                creator: text(Role::Creator).to_owned(),
            });
        }
        cards
    }
}

fn filled(row: &[Cell]) -> usize {
    row.iter().filter(|cell| !cell.is_blank()).count()
}

/// Pads the rows to the same width, and removes empty rows and columns.
fn rectangular(mut rows: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    rows.retain(|row| filled(row) > 0);
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.iter_mut()
        .for_each(|row| row.resize(width, Cell::default()));
    for at in (0..width).rev() {
        if rows.iter().all(|row| row[at].is_blank()) {
            rows.iter_mut().for_each(|row| _ = row.remove(at));
        }
    }
    rows
}

/// Finds the header: the row with the most text cells, above the first row of numbers.
fn find_header(rows: &[Vec<Cell>]) -> Option<usize> {
    let numbers = |row: &[Cell]| row.iter().filter(|it| it.number.is_some()).count();
    let words = |row: &[Cell]| row.iter().filter(|it| it.is_words()).count();
    let first_card = rows
        .iter()
        .position(|row| numbers(row) >= 2)
        .unwrap_or(1)
        .min(rows.len());
    let best = (0..first_card).max_by_key(|&at| words(&rows[at]));
    let of_numbers = || match &rows[first_card..] {
        [row, below, ..] if is_header_of_numbers(row, below) => Some(first_card),
        _ => None,
    };
    best.filter(|&at| words(&rows[at]) >= 2).or_else(of_numbers)
}

/// Detects headings that parse as numbers, such as years, `50s` and `100m`.
fn is_header_of_numbers(row: &[Cell], below: &[Cell]) -> bool {
    let is_year = |it: f64| (1500.0..2200.0).contains(&it) && it.fract() == 0.0;
    let are_years = |row: &[Cell]| {
        let mut numbers = row.iter().filter_map(|it| it.number.as_ref());
        numbers.all(|it| it.value(None).is_some_and(is_year))
    };
    let differs = |(cell, below): (&Cell, &Cell)| match (&cell.number, &below.number) {
        (Some(number), Some(below)) => !number.unit.is_empty() && number.unit != below.unit,
        _ => true,
    };
    row.iter().any(|it| fold(&it.text) == "name")
        || (are_years(row) && !are_years(below))
        || row.iter().zip(below).all(differs)
}

/// Gives every column a unique name.
fn make_names_unique(columns: &mut [Column]) {
    for at in 0..columns.len() {
        let (earlier, column) = (&columns[..at], &columns[at].attribute);
        let is_taken = |name: &str| {
            earlier
                .iter()
                .any(|it| fold(&it.attribute.name) == fold(name))
        };
        let stem = if column.name.is_empty() {
            "Column"
        } else {
            &column.name
        };
        let numbered = (at + 1..).map(|number| format!("{stem} {number}"));
        let mut names = [column.name.clone()].into_iter().chain(numbered);
        let name = names.find(|name| !name.is_empty() && !is_taken(name));
        columns[at].attribute.name = name.unwrap_or_default();
    }
}
