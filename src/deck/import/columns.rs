//! What each column of a table is for.

use super::sheet::Cell;
use crate::deck::number::{Decimal, Written, decimal_of, is_unknown};
use crate::deck::picture::is_on_site;
use crate::deck::problem::excerpt;
use crate::deck::{ATTRIBUTES, Attribute, YEAR, fold, is_embedded, is_safe, tidy};

const NAMES: [&str; 10] = [
    "name",
    "title",
    "card",
    "character",
    "detective",
    "label",
    "nom",
    "nombre",
    "naam",
    "nome",
];
const BIOGRAPHIES: [&str; 11] = [
    "biography",
    "bio",
    "description",
    "desc",
    "about",
    "notes",
    "summary",
    "fact",
    "fun fact",
    "blurb",
    "beschreibung",
];
const IDENTIFIERS: [&str; 10] = [
    "id",
    "_id",
    "#",
    "no",
    "no.",
    "nr",
    "nr.",
    "index",
    "key",
    "relstrength",
];
const YEARS: [&str; 12] = [
    "year",
    "born",
    "died",
    "built",
    "opened",
    "founded",
    "discovered",
    "released",
    "published",
    "debut",
    "année",
    "año",
];

/// The decimal separator, and the reason for choosing it, worded to end a sentence.
type Settled = (Option<Decimal>, &'static str);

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
    pub attribute: Attribute,
    pub decimal: Option<Decimal>,
    /// The first ambiguous cell, such as `1,200`, if there is one.
    pub doubtful: Option<Cell>,
    /// Why `decimal` was chosen, worded to end a sentence. Empty if the player chose it.
    settled_by: &'static str,
    /// Why a numeric column was dropped, worded to end a sentence.
    dropped_for: &'static str,
    /// Whether the unit comes from the cells, although some cells have no unit.
    lends_unit: bool,
    /// The units found in the cells, or `None` unless most cells are numbers.
    units: Option<Vec<String>>,
}

impl Column {
    /// `of_sheet` is the decimal separator that the whole sheet suggests.
    pub(super) fn of(heading: &str, cells: &[&Cell], of_sheet: Settled) -> Self {
        let numbers: Vec<&Written> = cells.iter().filter_map(|it| it.number.as_ref()).collect();
        let mut units: Vec<String> = numbers.iter().map(|it| it.unit.clone()).collect();
        units.retain(|unit| !unit.is_empty());
        units.sort_unstable();
        units.dedup_by(|a, b| is_same_unit(a, b));
        let words = cells.iter().filter(|it| it.is_words()).count();
        let is_numeric = numbers.len() > words && units.len() <= 2;

        let mut attribute = read_heading(heading);
        let is_bare = |it: &&Written| it.unit.is_empty();
        let lends_unit =
            attribute.unit.is_empty() && !units.is_empty() && numbers.iter().any(is_bare);
        if attribute.unit.is_empty() && is_numeric {
            let year = is_year(&attribute.name, &numbers).then(|| YEAR.to_owned());
            attribute.unit = units.first().cloned().or(year).unwrap_or_default();
        }
        let doubtful = cells
            .iter()
            .find(|it| it.number.as_ref().is_some_and(Written::is_ambiguous));
        let (decimal, settled_by) = settle(&numbers, of_sheet);
        let in_order = |(place, it): (u32, &&Written)| {
            it.value(None) == numbers[0].value(None).map(|first| first + f64::from(place))
        };
        let counts_rows = attribute.name.is_empty() && (0..).zip(&numbers).all(in_order);
        let dropped_for = match () {
            () if !is_numeric => "",
            () if is_identifier(&attribute.name) || counts_rows => "it only numbers the cards",
            () if units.len() > 1 => "its numbers are in different units",
            () => "",
        };
        Self {
            role: if is_numeric && dropped_for.is_empty() {
                Role::Number
            } else {
                Role::Dropped
            },
            attribute,
            decimal,
            doubtful: doubtful.map(|&it| it.clone()),
            settled_by,
            dropped_for,
            lends_unit,
            units: is_numeric.then_some(units),
        }
    }

    pub fn settle(&mut self, decimal: Decimal) {
        (self.decimal, self.settled_by) = (Some(decimal), "");
    }

    pub fn value(&self, cell: &Cell) -> Option<f64> {
        cell.number.as_ref()?.value(self.decimal)
    }

    /// The question that the player must answer before the column's numbers can be parsed.
    pub fn question(&self) -> Option<String> {
        let cell = self
            .doubtful
            .as_ref()
            .filter(|_| self.role == Role::Number)?;
        let [point, comma] = self.readings()?;
        let (name, text) = (excerpt(&self.attribute.name), excerpt(&cell.text));
        (self.decimal.is_none()).then(|| format!("{name}: does {text} mean {point} or {comma}?"))
    }

    /// The ambiguous cell's value with a decimal point, and with a decimal comma.
    pub fn readings(&self) -> Option<[f64; 2]> {
        let number = self.doubtful.as_ref()?.number.as_ref()?;
        Some([
            number.value(Some(Decimal::Point))?,
            number.value(Some(Decimal::Comma))?,
        ])
    }

    pub(super) fn notes(&self) -> Vec<String> {
        let name = excerpt(&self.attribute.name);
        let mut notes = Vec::new();
        if self.role == Role::Dropped && !self.dropped_for.is_empty() {
            notes.push(format!("{name} is left out, since {}.", self.dropped_for));
        }
        if self.role != Role::Number {
            return notes;
        }
        if let Some(cell) = self
            .doubtful
            .as_ref()
            .filter(|_| !self.settled_by.is_empty())
            && let Some(value) = self.value(cell)
        {
            let text = excerpt(&cell.text);
            notes.push(format!(
                "{name}: {text} is read as {value}, {}.",
                self.settled_by
            ));
        }
        let mut units = self.units.iter().flatten();
        if let Some(other) = units.find(|it| !is_same_unit(it, &self.attribute.unit)) {
            notes.push(format!(
                "{name}: numbers in {} are taken as they stand.",
                excerpt(other)
            ));
        }
        if self.attribute.is_year() {
            notes.push(format!("{name} is shown as a year."));
        } else if self.lends_unit && !self.attribute.unit.is_empty() {
            let unit = excerpt(&self.attribute.unit);
            notes.push(format!(
                "{name}: numbers with no unit are taken to be in {unit}."
            ));
        }
        notes
    }
}

/// Assigns roles to the text columns, and keeps the first eight numeric columns.
pub fn assign(columns: &mut [Column], rows: &[Vec<Cell>]) {
    let cells = |at: usize| rows.iter().map(move |row| row[at].text.as_str());
    let headed = |columns: &[Column], words: &[&str], role: Role| {
        let is_free = |it: &Column| it.role == Role::Dropped || role == Role::Name;
        let by_word = |word: &&str| {
            (columns.iter()).position(|it| is_free(it) && fold(&it.attribute.name) == *word)
        };
        words.iter().find_map(by_word)
    };
    let is_names = |&at: &usize| {
        let mut names: Vec<&str> = cells(at).filter(|it| is_name(it)).collect();
        names.sort_unstable();
        names.dedup();
        columns[at].units.is_none() && names.len() * 2 > rows.len()
    };
    let mut texts = (0..columns.len()).filter(|&at| !is_identifier(&columns[at].attribute.name));
    let name = headed(columns, &NAMES, Role::Name).or_else(|| texts.find(is_names));
    let words = || columns.iter().position(|it| it.units.is_none());
    columns[name.or_else(words).unwrap_or(0)].role = Role::Name;

    for (words, role) in [
        (&BIOGRAPHIES[..], Role::Biography),
        (&["creator"], Role::Creator),
    ] {
        if let Some(at) = headed(columns, words, role) {
            columns[at].role = role;
        }
    }
    let has_pictures = |&at: &usize| columns[at].role == Role::Dropped && cells(at).any(is_picture);
    if let Some(at) = (0..columns.len()).find(has_pictures) {
        columns[at].role = Role::Picture;
    }
    let numbers = columns.iter_mut().filter(|it| it.role == Role::Number);
    for extra in numbers.skip(*ATTRIBUTES.end()) {
        (extra.role, extra.dropped_for) = (Role::Dropped, "a card has room for eight numbers");
    }
}

pub fn is_identifier(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    IDENTIFIERS.contains(&heading.as_str()) || heading.ends_with("_id") || heading.ends_with(" id")
}

/// Whether the text is a picture that can be shown without a request to another host.
pub fn is_picture(text: &str) -> bool {
    is_embedded(text) || (is_on_site(text) && is_safe(text))
}

fn is_name(text: &str) -> bool {
    let is_file = [".jpg", ".jpeg", ".png", ".webp", ".svg"]
        .iter()
        .any(|it| text.ends_with(it));
    !is_unknown(text) && !text.contains("://") && !is_file && text.chars().count() <= 80
}

/// Ignores case and plurals, so "mile" matches "miles".
fn is_same_unit(one: &str, other: &str) -> bool {
    let stem = |unit: &str| {
        unit.strip_suffix('s')
            .filter(|it| it.len() > 2)
            .unwrap_or(unit)
            .to_owned()
    };
    stem(one).eq_ignore_ascii_case(&stem(other))
}

/// Parses a heading such as `Weight (kg) (lowest wins)`.
fn read_heading(heading: &str) -> Attribute {
    let mut attribute = Attribute {
        name: tidy(heading),
        ..Attribute::default()
    };
    while let Some((name, last)) = in_brackets(&attribute.name) {
        let note = last.to_lowercase();
        if note.starts_with("low") && (note.contains("win") || note.contains("better")) {
            attribute.lowest_wins = true;
        } else if attribute.unit.is_empty() && last.chars().count() <= 14 {
            attribute.unit = last.to_owned();
        } else {
            break;
        }
        attribute.name = name.to_owned();
    }
    attribute
}

fn in_brackets(heading: &str) -> Option<(&str, &str)> {
    let inside = |(open, close)| heading.strip_suffix(close)?.rsplit_once(open);
    let (name, last) = [('(', ')'), ('[', ']')].into_iter().find_map(inside)?;
    Some((name.trim(), last.trim())).filter(|(name, last)| !name.is_empty() && !last.is_empty())
}

fn is_year(heading: &str, numbers: &[&Written]) -> bool {
    let heading = heading.to_lowercase();
    let mut words = heading.split(|it: char| !it.is_alphabetic());
    let values = || numbers.iter().filter_map(|it| it.value(None));
    words.any(|word| YEARS.contains(&word) || word.ends_with("jahr"))
        && !heading.contains("per ")
        && values().all(|it| it.fract() == 0.0 && it <= 2200.0)
        && values().any(|it| it.abs() >= 500.0)
}

fn settle(numbers: &[&Written], of_sheet: Settled) -> Settled {
    const COLUMN: &str = "like the rest of its column";
    if numbers.iter().any(|it| it.evidence().is_some()) {
        return (decimal_of(numbers.iter().copied()), COLUMN);
    }
    // Beside values in the hundreds, 1,200 means 1200. Beside 3400, it would have no comma.
    let plain = || numbers.iter().filter_map(|it| it.value(None));
    let in_hundreds = plain().any(|it| it.abs() >= 100.0) && plain().all(|it| it.abs() < 1000.0);
    let makes_whole = |&decimal: &Decimal| {
        let mut doubtful = numbers.iter().filter(|it| it.is_ambiguous());
        doubtful.all(|it| it.value(Some(decimal)).is_some_and(|it| it.abs() >= 1000.0))
    };
    let thousands = [Decimal::Point, Decimal::Comma]
        .into_iter()
        .find(makes_whole);
    match of_sheet {
        (Some(_), _) => of_sheet,
        (None, _) => (thousands.filter(|_| in_hundreds), COLUMN),
    }
}
