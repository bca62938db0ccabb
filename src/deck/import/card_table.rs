use std::collections::BTreeMap;

use super::columns::{self, Column, Role, is_picture};
use super::heading::{is_one_of, is_prose, says_lowest};
use super::layout::{Layout, Nouns, Pick, Row, guess_header, lone_text, values_in};
use super::sheet::{Cell, Sheet};
use crate::deck::number::{Decimal, Written, decimal_of, is_unknown};
use crate::deck::problem::excerpt;
use crate::deck::{ATTRIBUTES, CARDS, Detective, Roster, fold, plain_number, tidy};
use crate::messages::{Message, message};

/// The last words of the names of summary rows, which are not cards.
const TOTALS: &str = "total totals sum average summe gesamt";

/// A sheet whose header and cards have been found.
#[derive(Clone, Debug, PartialEq)]
pub struct CardTable {
    pub title: String,
    /// Every column has a cell for every card.
    pub columns: Vec<Column>,
    /// The header's row number, from 1.
    pub header: Option<usize>,
    /// The first text of each row that is neither the header nor a card.
    remarks: Vec<String>,
    card_noun: String,
}

impl CardTable {
    pub(super) fn of(
        sheet: &Sheet,
        rows: &[Row],
        layout: &Layout,
        nouns: &Nouns,
    ) -> Result<Self, Message> {
        let header = match layout.header {
            Pick::Guess if sheet.starts_with_header => Some(1),
            Pick::Guess => guess_header(rows),
            Pick::None => None,
            Pick::This(row) => Some(row),
        };
        let headings = header.map(|number| {
            let found = rows.iter().find(|it| it.0 == number).map(|it| &it.1);
            found.ok_or(message!("import-empty-header", number = number.to_string()))
        });
        let headings = headings.transpose()?;
        let is_above = |row: &Row| header.map_or(lone_text(&row.1).is_some(), |it| row.0 <= it);
        let (above, below) = rows.split_at(rows.iter().take_while(|it| is_above(it)).count());

        // The table ends at the last row with two or more values, plus any rows directly below it
        // that have one value.
        let mut last = below
            .iter()
            .rfind(|it| values_in(&it.1) >= 2)
            .map_or(0, |it| it.0);
        for (number, row) in below {
            let is_note = first_text(row.iter()).contains(':');
            last += usize::from(*number - 1 == last && values_in(row) > 0 && !is_note);
        }
        let is_export =
            headings.is_some_and(|it| it.iter().filter(|it| is_prose(&it.text)).count() > 1);
        let is_card = |(number, row): &&Row| {
            let first = fold(&first_text(row.iter()));
            let is_total = is_one_of(first.trim_start_matches("grand "), TOTALS);
            // Such as a row of units, or of directions.
            let is_legend = values_in(row) == 0
                && (Some(*number - 1) == header || row.iter().any(|it| says_lowest(&it.text)));
            let is_remark = lone_text(row).is_some() || is_legend || is_total;
            let is_inside = *number <= last || sheet.starts_with_header;
            // A long table may repeat its header.
            (is_export || (is_inside && !is_remark)) && Some(row) != headings
        };
        let (mut cards, remarks): (Vec<&Row>, Vec<&Row>) = below.iter().partition(is_card);
        cards.truncate(layout.first.unwrap_or(usize::MAX));
        if cards.len() < *CARDS.start() {
            return Err(message!("import-too-few-rows"));
        }

        let numbers = || {
            cards
                .iter()
                .flat_map(|it| &it.1)
                .filter_map(|it| it.number.as_ref())
        };
        let usual =
            match sheet.likely_decimal_point && numbers().find_map(Written::evidence).is_none() {
                true => Some(Decimal::Point),
                false => decimal_of(numbers()),
            };
        let column = |at: usize| {
            let cells = cards.iter().map(|it| it.1[at].clone()).collect();
            let heading = headings.map_or("", |it| &it[at].text);
            let mut column = Column::of(heading, cells, usual, at == 0);
            column.heading.lowest_wins |= remarks.iter().any(|it| says_lowest(&it.1[at].text));
            column
        };
        let mut columns: Vec<Column> = (0..cards[0].1.len()).map(column).collect();
        if let Some(at) = find_names(&columns, &layout.name)? {
            columns[at].role = Role::Name;
        }
        columns::assign(&mut columns);
        make_names_unique(&mut columns, &nouns.column);

        let title = above
            .iter()
            .filter(|it| Some(it.0) != header)
            .find_map(|it| lone_text(&it.1));
        let skipped = above
            .iter()
            .filter(|it| values_in(&it.1) > 0 && lone_text(&it.1).is_none());
        let remarks = skipped.chain(remarks).filter(|it| Some(&it.1) != headings);
        Ok(Self {
            title: short_title(title.map_or(&sheet.title, |it| it.trim_start_matches('#'))),
            columns,
            header,
            card_noun: nouns.card.clone(),
            remarks: remarks.map(|it| first_text(it.1.iter())).collect(),
        })
    }

    pub fn card_count(&self) -> usize {
        self.columns[0].cells.len()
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

    /// Takes the names from this column, or numbers the cards.
    pub fn name_from(&mut self, chosen: Option<usize>) {
        for (at, column) in self.columns.iter_mut().enumerate() {
            column.role = match column.role {
                _ if Some(at) == chosen => Role::Name,
                Role::Name if column.is_numeric => Role::Number,
                Role::Name => Role::Dropped,
                other => other,
            };
        }
    }

    pub(super) fn with_role(&self, role: Role) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(move |it| it.role == role)
    }

    pub(super) fn notes(&self) -> Vec<Message> {
        let names = |role| {
            let names = self.with_role(role).map(|it| excerpt(&it.heading.name));
            Some(names.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty())
        };
        let mut notes = vec![match names(Role::Name) {
            Some(column) => message!("import-named-from", column),
            None => message!("import-cards-numbered"),
        }];
        if self.header.is_none() {
            notes.push(message!("import-columns-numbered"));
        }
        notes.extend(names(Role::Dropped).map(|columns| message!("import-not-used", columns)));
        notes.extend(self.columns.iter().flat_map(Column::notes));
        self.cards(&mut notes);
        let remark = |text| message!("import-not-a-card", text);
        notes
            .into_iter()
            .chain(self.remarks.iter().map(remark))
            .collect()
    }

    /// The errors list what the player must resolve first.
    pub fn roster(&self) -> Result<Roster, Vec<Message>> {
        let question = |column: &Column| {
            let [point, comma] = column
                .numbers
                .doubt
                .filter(|it| it.decimal.is_none())?
                .readings
                .map(plain_number);
            let (name, text) = (
                excerpt(&column.heading.name),
                excerpt(&column.doubtful()?.text),
            );
            Some(message!("import-which-decimal", name, text, point, comma))
        };
        let mut problems: Vec<Message> =
            self.with_role(Role::Number).filter_map(question).collect();
        let attributes: Vec<_> = self
            .with_role(Role::Number)
            .map(Column::attribute)
            .collect();
        if !ATTRIBUTES.contains(&attributes.len()) {
            let numbers = attributes.len();
            problems.push(message!("import-number-columns", numbers));
        }
        let detectives = self.cards(&mut Vec::new());
        if detectives.len() < *CARDS.start() {
            problems.push(message!("import-too-few-names"));
        } else if detectives.len() > *CARDS.end() {
            problems.push(message!("import-too-many-cards"));
        }
        problems.is_empty().then_some(()).ok_or(problems)?;
        Ok(Roster {
            title: self.title.clone(),
            attributes,
            detectives,
            ..Roster::default()
        })
    }

    fn cards(&self, notes: &mut Vec<Message>) -> Vec<Detective> {
        let row = |at: usize| self.columns.iter().map(move |it| &it.cells[at]);
        // Maps each name in use, normalised by `fold`, to the row that it came from.
        let (mut taken, mut cards) = (BTreeMap::new(), Vec::new());
        for at in 0..self.card_count() {
            let text = |role| Some(self.with_role(role).next()?.cells[at].text.as_str());
            let given =
                text(Role::Name).map_or_else(|| format!("{} {}", self.card_noun, at + 1), tidy);
            let card = excerpt(&given);
            if given.is_empty() {
                let first = first_text(row(at));
                notes.push(message!("import-nameless-row", first));
                continue;
            }
            // The first of "Nile", "Nile (2)"… that is unused, or is used by an identical row.
            let mut names = [given.clone()]
                .into_iter()
                .chain((2..).map(|n| format!("{given} ({n})")));
            let is_free =
                |name: &String| taken.get(&fold(name)).is_none_or(|&it| row(it).eq(row(at)));
            let name = names.find(is_free).unwrap_or_default();
            if taken.insert(fold(&name), at).is_some() {
                notes.push(message!("import-repeated-row", card));
                continue;
            } else if name != given {
                notes.push(message!(
                    "import-repeated-name",
                    card,
                    renamed = excerpt(&name)
                ));
            }
            let mut value = |column: &Column| {
                let (cell, value) = (&column.cells[at], column.value(&column.cells[at]));
                if value.is_none() && !is_unknown(&cell.text) && !column.is_in_doubt(cell) {
                    let (attribute, text) = (excerpt(&column.heading.name), excerpt(&cell.text));
                    notes.push(match cell.is_words() {
                        true => message!("import-not-a-number", card, attribute, text),
                        false => message!("import-other-unit", card, attribute, text),
                    });
                }
                value
            };
            cards.push(Detective {
                name,
                slug: String::new(),
                image: text(Role::Picture)
                    .filter(|it| is_picture(it))
                    .unwrap_or("")
                    .to_owned(),
                values: self.with_role(Role::Number).map(&mut value).collect(),
                biography: text(Role::Biography).unwrap_or("").to_owned(),
                creator: text(Role::Creator).unwrap_or("").to_owned(),
            });
        }
        cards
    }
}

fn short_title(text: &str) -> String {
    tidy(&text.chars().take(200).collect::<String>())
}

fn first_text<'a>(mut row: impl Iterator<Item = &'a Cell>) -> String {
    excerpt(row.find(|it| !it.is_blank()).map_or("", |it| &it.text))
}

fn find_names(columns: &[Column], pick: &Pick<String>) -> Result<Option<usize>, Message> {
    let wanted = match pick {
        Pick::Guess => return Ok(columns::guess_name(columns)),
        Pick::None => return Ok(None),
        Pick::This(wanted) => wanted,
    };
    let by_number = || {
        wanted
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&at| at < columns.len())
    };
    let found = columns
        .iter()
        .position(|it| fold(&it.heading.name) == fold(wanted))
        .or_else(by_number);
    found
        .map(Some)
        .ok_or(message!("import-no-column", column = excerpt(wanted)))
}

/// Gives every column a name, and no two attributes the same one.
fn make_names_unique(columns: &mut [Column], noun: &str) {
    let mut taken = Vec::new();
    for (at, column) in columns.iter_mut().enumerate() {
        let (own, is_number) = (column.heading.name.clone(), column.role == Role::Number);
        let stem = if own.is_empty() { noun } else { &own };
        let mut names = [own.clone()]
            .into_iter()
            .chain((at + 1..).map(|it| format!("{stem} {it}")));
        let is_free =
            |name: &String| !name.is_empty() && (!is_number || !taken.contains(&fold(name)));
        column.heading.name = names.find(is_free).unwrap_or_default();
        taken.extend(is_number.then(|| fold(&column.heading.name)));
    }
}
