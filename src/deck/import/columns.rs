//! What each column of a table is for.

use super::heading::{self, is_identifier, is_one_of, is_prose, suggests_years};
use super::sheet::Cell;
use crate::deck::number::{Decimal, Numbers, Unreadable, Written};
use crate::deck::picture::is_on_site;
use crate::deck::problem::excerpt;
use crate::deck::{ATTRIBUTES, Attribute, YEAR, fold, is_embedded, is_safe, value_message};
use crate::messages::{Message, message};

const NAMES: &str = "name title card character detective label nom nombre naam nome";
const BIOGRAPHIES: &str =
    "biography bio description desc about notes summary fact blurb beschreibung";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Number,
    Name,
    Biography,
    Creator,
    Picture,
    Dropped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub role: Role,
    /// What the heading says, and what the player has changed.
    pub heading: Attribute,
    pub numbers: Numbers,
    /// Whether nothing in the file suggested what a number such as `1,200` means.
    pub must_ask: bool,
    /// One for each card.
    pub cells: std::rc::Rc<[Cell]>,
    /// The decimal separator that the whole sheet suggests.
    usual: Option<Decimal>,
    pub(super) is_numeric: bool,
    dropped_for: Option<Surplus>,
}

/// Why a numeric column was dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Surplus {
    Index,
    NoRoom,
}

impl Column {
    pub(super) fn of(text: &str, cells: Vec<Cell>, usual: Option<Decimal>, is_first: bool) -> Self {
        let (mut heading, written) = (heading::read(text), written(&cells));
        // A unit in square brackets, even an empty one, is how an export marks an attribute.
        let is_marked = text.trim_end_matches(" (lowest wins)").ends_with(']');
        let values = || written.iter().filter_map(|it| it.value(None));
        let are_years = values().all(|it| it.fract() == 0.0 && it <= 2200.0)
            && values().any(|it| it.abs() >= 500.0)
            && written
                .iter()
                .all(|it| ["", YEAR].contains(&it.unit.as_str()));
        if heading.unit.is_empty() && !is_marked && are_years && suggests_years(&heading.name) {
            heading.unit = YEAR.to_owned();
        }
        let numbers = Numbers::of(&written, &heading, usual);
        let fits = |it: &&&Written| numbers.read(it) != Err(Unreadable::OtherUnit);
        let good = written.iter().filter(fits).count();
        let odd = written.len() - good + cells.iter().filter(|it| it.is_words()).count();
        let is_numeric = good > odd || (good, odd) == (1, 1) || (is_marked && odd == 0);
        let is_counting = |(at, it)| values().next() == Some(it - at as f64);
        let counts_rows = is_first && (0..).zip(values()).all(is_counting);
        let is_index = is_identifier(&heading.name) || (heading.name.is_empty() && counts_rows);
        let (role, dropped_for) = match is_numeric {
            true if is_index && !is_marked => (Role::Dropped, Some(Surplus::Index)),
            true if is_prose(&heading.name) && !is_marked => (Role::Dropped, None),
            true => (Role::Number, None),
            false => (Role::Dropped, None),
        };
        Self {
            role,
            heading,
            must_ask: numbers.doubt.is_some_and(|it| it.decimal.is_none()),
            numbers,
            cells: cells.into(),
            usual,
            is_numeric,
            dropped_for,
        }
    }

    /// Changes the heading, which may change how the numbers are read.
    pub fn edit(&mut self, change: impl FnOnce(&mut Attribute)) {
        change(&mut self.heading);
        self.numbers = Numbers::of(&written(&self.cells), &self.heading, self.usual);
    }

    pub fn attribute(&self) -> Attribute {
        Attribute {
            unit: self.numbers.unit.clone(),
            decimal: None,
            ..self.heading.clone()
        }
    }

    pub fn value(&self, cell: &Cell) -> Option<f64> {
        self.numbers.read(cell.number.as_ref()?).ok()
    }

    /// Whether the cell has no value until someone says which of two it is.
    pub fn is_in_doubt(&self, cell: &Cell) -> bool {
        (cell.number.as_ref()).is_some_and(|it| self.numbers.read(it) == Err(Unreadable::InDoubt))
    }

    /// The first cell that can be read in two ways, such as `1,200`.
    pub fn doubtful(&self) -> Option<&Cell> {
        self.cells
            .iter()
            .find(|it| it.number.as_ref().is_some_and(Written::is_ambiguous))
    }

    pub(super) fn notes(&self) -> Vec<Message> {
        let (name, unit) = (excerpt(&self.heading.name), &self.numbers.unit);
        match self.role {
            Role::Dropped if self.dropped_for == Some(Surplus::Index) => {
                return vec![message!("import-index-column", name)];
            }
            Role::Dropped if self.dropped_for == Some(Surplus::NoRoom) => {
                return vec![message!("import-ninth-column", name)];
            }
            Role::Dropped if !self.is_numeric => {
                let starts_as_number = |it: &&Cell| it.text.starts_with(char::is_numeric);
                let unread = self
                    .cells
                    .iter()
                    .filter(|it| it.is_words())
                    .find(starts_as_number);
                let note =
                    |it: &Cell| message!("import-not-one-number", name, text = excerpt(&it.text));
                return unread.map(note).into_iter().collect();
            }
            Role::Number => {}
            _ => return Vec::new(),
        }
        let read_as = |cell: &Cell| {
            let value = value_message(Some(self.value(cell)?), &self.attribute());
            Some(message!(
                "import-read-as",
                name,
                text = excerpt(&cell.text),
                value
            ))
        };
        let is_converted = |cell: &&Cell| {
            let written = cell.number.as_ref().and_then(|it| it.value(None));
            written
                .zip(self.value(cell))
                .is_some_and(|(written, read)| written != read)
        };
        let doubtful = self.doubtful().filter(|_| self.heading.decimal.is_none());
        let guesses = doubtful
            .into_iter()
            .chain(self.cells.iter().find(is_converted));
        let mut notes: Vec<Message> = guesses.filter_map(read_as).collect();
        if self.numbers.has_magnitudes && written(&self.cells).iter().any(|it| it.unit == "m") {
            notes.push(message!("import-metres-or-millions", name));
        }
        if unit == YEAR {
            notes.push(message!("import-year", name));
        } else if *unit != self.heading.unit
            && written(&self.cells).iter().any(|it| it.unit.is_empty())
        {
            notes.push(message!(
                "import-unit-from-cells",
                name,
                unit = excerpt(unit)
            ));
        }
        notes
    }

    /// Whether most cells are different from each other, and pass the test.
    fn has_distinct_cells(&self, is_wanted: fn(&str) -> bool) -> bool {
        let words = self
            .cells
            .iter()
            .filter(|it| !it.is_blank() && is_wanted(&it.text));
        let distinct: std::collections::BTreeSet<&str> = words.map(|it| it.text.as_str()).collect();
        !self.is_numeric
            && !is_identifier(&self.heading.name)
            && distinct.len() * 2 > self.cells.len()
    }
}

fn written(cells: &[Cell]) -> Vec<&Written> {
    cells.iter().filter_map(|it| it.number.as_ref()).collect()
}

/// Words come before codes, such as `A1`. Numbers are names only under the heading "Name".
pub fn guess_name(columns: &[Column]) -> Option<usize> {
    let headed = |word| {
        let is_text = |it: &Column| {
            it.has_distinct_cells(is_words)
                || (word == "name" && !it.cells.iter().all(Cell::is_blank))
        };
        columns
            .iter()
            .position(|it| fold(&it.heading.name) == word && is_text(it))
    };
    let holding = |is_wanted| {
        columns
            .iter()
            .position(|it| it.has_distinct_cells(is_wanted))
    };
    NAMES
        .split(' ')
        .find_map(headed)
        .or_else(|| holding(is_words))
        .or_else(|| holding(is_name))
}

/// Assigns roles to the other text columns, and keeps the first eight numeric columns.
pub fn assign(columns: &mut [Column]) {
    type Test = fn(&Column) -> bool;
    let tests: [(Role, Test); 3] = [
        (Role::Biography, |it| {
            is_one_of(
                fold(&it.heading.name).trim_start_matches("fun "),
                BIOGRAPHIES,
            )
        }),
        (Role::Creator, |it| fold(&it.heading.name) == "creator"),
        (Role::Picture, |it| {
            it.cells.iter().any(|cell| is_picture(&cell.text))
        }),
    ];
    for (role, fits) in tests {
        if let Some(column) = columns
            .iter_mut()
            .find(|it| it.role == Role::Dropped && fits(it))
        {
            column.role = role;
        }
    }
    let numbers = columns.iter_mut().filter(|it| it.role == Role::Number);
    for extra in numbers.skip(*ATTRIBUTES.end()) {
        (extra.role, extra.dropped_for) = (Role::Dropped, Some(Surplus::NoRoom));
    }
}

/// Whether the text is a picture that can be shown without a request to another host.
pub fn is_picture(text: &str) -> bool {
    is_embedded(text) || (is_on_site(text) && is_safe(text))
}

fn is_name(text: &str) -> bool {
    let is_file = [".jpg", ".jpeg", ".png", ".webp", ".svg"]
        .iter()
        .any(|it| text.ends_with(it));
    !text.contains("://") && !is_file && text.chars().count() <= 80
}

fn is_words(text: &str) -> bool {
    let letters = text.chars().filter(|it| it.is_alphabetic()).count();
    is_name(text) && (letters > 3 || !text.contains(|it: char| it.is_ascii_digit()))
}
