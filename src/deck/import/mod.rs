//! Imports third-party files: spreadsheets, delimited text, and JSON in any regular shape.
//!
//! Each kind of file becomes a [`Sheet`] of cells. A [`CardTable`] is a sheet with a known header,
//! and a [`Column`] that gives the role of each column. The player may change those roles, and the
//! [`Layout`]. Every assumption is reported in a note.

mod card_table;
mod columns;
mod delimited;
mod export;
mod heading;
mod json;
mod layout;
mod records;
mod sheet;
mod workbook;

use std::rc::Rc;

use super::number::Decimal;
use super::problem::excerpt;
use super::{ATTRIBUTES, CARDS, Reading, capped, read};
use crate::messages::{Message, ToValue, Value, message};
pub use card_table::CardTable;
pub use columns::{Column, Role};
pub use delimited::{SEPARATORS, pasted_cells, pasted_rows};
pub use export::to_csv;
pub use heading::read as read_heading;
pub use layout::{Layout, Nouns, Pick};
use sheet::Sheet;

/// A file that is being converted to a deck.
///
/// ```
/// let cells = "River;Length (km);Named\nNile;6650;642 BC\nPo;652;?";
/// let import = sleuth::Import::read(cells.as_bytes())?;
/// let deck = import.finish().unwrap().into_deck().unwrap();
/// assert_eq!(deck.card_count(), 2);
/// # Ok::<(), sleuth::Message>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    source: Source,
    pub(crate) chosen: usize,
    /// For a text file, this always has the separator that is in use.
    pub(crate) layout: Layout,
    /// The error says why the chosen sheet makes no table with this layout.
    pub(crate) table: Result<CardTable, Message>,
    /// The numbers and the starts of the first rows, any of which could be the header.
    pub(crate) first_rows: Vec<(usize, String)>,
    is_sideways: bool,
    nouns: Nouns,
    /// The assumptions made about the whole file, and about the chosen sheet.
    notes: [Vec<Message>; 2],
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    Text(Rc<str>),
    Sheets(Rc<[Sheet]>),
}

impl Import {
    /// Detects the file's format and guesses its layout. A script is never run.
    ///
    /// # Errors
    ///
    /// A message for the user, if the file cannot be read at all.
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        let [card, column, list] = ["Card", "Column", "The list"].map(str::to_owned);
        Self::read_with(bytes, Nouns { card, column, list })
    }

    pub(crate) fn read_with(bytes: &[u8], nouns: Nouns) -> Result<Self, Message> {
        let mut notes = Vec::new();
        let mut import = Self {
            source: source(bytes, &nouns, &mut notes)?,
            chosen: 0,
            layout: Layout::default(),
            table: Err(message!("import-empty")),
            first_rows: Vec::new(),
            is_sideways: false,
            nouns,
            notes: [notes, Vec::new()],
        };
        let visible: Vec<usize> = (0..import.sheets().len())
            .filter(|&at| !import.sheets()[at].is_hidden)
            .collect();
        let has_cards = visible.iter().any(|&at| {
            import.choose(at);
            let table = import.table.as_ref();
            table.is_ok_and(|it| it.with_role(Role::Number).count() >= *ATTRIBUTES.start())
        });
        if !has_cards {
            import.choose(visible.first().copied().unwrap_or(0));
        }
        Ok(import)
    }

    /// Whether a file is meant to be in the deck format. If [`read`] refuses such a file, it should
    /// be mended, since an import would lose its units and directions.
    pub fn is_deck_file(bytes: &[u8]) -> bool {
        delimited::decode(bytes, &mut Vec::new()).is_ok_and(|text| json::is_deck(&text))
    }

    /// Uses another of a workbook's sheets, or another list in a JSON file.
    ///
    /// # Errors
    ///
    /// When no sheet has that name. The message lists the available sheets.
    pub fn choose_sheet(&mut self, name: &str) -> Result<(), Message> {
        let found = self.sheets().iter().position(|sheet| sheet.name == name);
        let all = self.sheet_list();
        self.choose(found.ok_or(message!("import-no-sheet", all))?);
        Ok(())
    }

    /// Reads the chosen sheet again, with this layout.
    pub fn arrange(&mut self, layout: Layout) {
        (self.layout, self.first_rows, self.is_sideways) = (layout, Vec::new(), false);
        self.table = self.make_table();
    }

    /// Resolves numbers such as `1,200` in the chosen sheet. With `comma`, that means 1.2.
    pub fn settle_decimals(&mut self, comma: bool) {
        let decimal = Some(if comma {
            Decimal::Comma
        } else {
            Decimal::Point
        });
        let columns = self.table.iter_mut().flat_map(|it| &mut it.columns);
        columns.for_each(|column| column.edit(|it| it.decimal = decimal));
    }

    /// Whether the cards seem to be the table's columns, so that it should be turned.
    pub fn looks_sideways(&self) -> bool {
        self.is_sideways
    }

    /// Whether the table has more rows than a deck has cards.
    pub fn is_too_long(&self) -> bool {
        (self.table.as_ref()).is_ok_and(|it| it.card_count() > *CARDS.end())
    }

    /// The assumptions that the import made, in a sentence or two each.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = self.notes.concat();
        if let all @ [_, _, ..] = &self.sheet_names()[..] {
            notes.push(message!(
                "import-which-sheet",
                sheet = all[self.chosen],
                all = self.sheet_list()
            ));
        }
        notes.extend(self.table.iter().flat_map(CardTable::notes));
        capped(notes)
    }

    /// The deck, checked as any deck file is.
    ///
    /// # Errors
    ///
    /// The problems that must be resolved or fixed first.
    pub fn finish(&self) -> Result<Reading, Vec<Message>> {
        let roster = self
            .table
            .as_ref()
            .map_err(|it| vec![it.clone()])?
            .roster()?;
        read(roster.to_json().as_bytes()).map_err(|problems| {
            capped(
                problems
                    .into_iter()
                    .map(|it| it.without_line().to_message())
                    .collect(),
            )
        })
    }

    pub(crate) fn choose(&mut self, sheet: usize) {
        self.chosen = sheet;
        self.arrange(Layout::default());
    }

    pub(crate) fn sheet_names(&self) -> Vec<Message> {
        let name = |it: &Sheet| {
            message!(
                "import-sheet",
                name = excerpt(&it.name),
                is_hidden = it.is_hidden
            )
        };
        self.sheets().iter().map(name).collect()
    }

    fn sheet_list(&self) -> Value {
        let names = self.sheet_names().into_iter();
        let list = names.reduce(|earlier, next| message!("import-sheet-list", earlier, next));
        list.map_or("".to_value(), Value::Message)
    }

    fn sheets(&self) -> &[Sheet] {
        match &self.source {
            Source::Text(_) => &[],
            Source::Sheets(sheets) => sheets,
        }
    }

    fn make_table(&mut self) -> Result<CardTable, Message> {
        let mut sheet = match &self.source {
            Source::Text(text) => {
                let separator = &mut self.layout.separator;
                delimited::read(
                    text,
                    *separator.get_or_insert_with(|| delimited::separator_of(text)),
                )?
            }
            Source::Sheets(sheets) => sheets[self.chosen].clone(),
        };
        if self.layout.transpose {
            sheet = sheet.turned();
        }
        let notes = [
            sheet
                .has_hidden_cells
                .then_some(message!("import-hidden-cells")),
            sheet.is_cut.then_some(message!("import-sheet-cut")),
        ];
        self.notes[1] = notes.into_iter().flatten().collect();
        // A table that is too wide may be one with a column for each card.
        self.is_sideways = !self.layout.transpose;
        let rows = layout::rectangular(&sheet)?;
        self.is_sideways &= layout::looks_sideways(&rows);
        let start = |(number, cells): &layout::Row| {
            let texts: Vec<String> = cells
                .iter()
                .filter(|it| !it.is_blank())
                .take(3)
                .map(|it| excerpt(&it.text))
                .collect();
            (*number, texts.join(", "))
        };
        self.first_rows = rows.iter().take(30).map(start).collect();
        CardTable::of(&sheet, &rows, &self.layout, &self.nouns)
    }
}

fn source(bytes: &[u8], nouns: &Nouns, notes: &mut Vec<Message>) -> Result<Source, Message> {
    let mut sheets = match bytes {
        [b'P', b'K', 3, 4, ..] => workbook::read(bytes)?,
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return Err(message!("import-is-old-office")),
        [b'%', b'P', b'D', b'F', ..] => return Err(message!("import-is-pdf")),
        [0xFF, 0xD8, ..] | [0x89, b'P', b'N', b'G', ..] | [b'G', b'I', b'F', b'8', ..] => {
            return Err(message!("import-is-picture"));
        }
        _ => {
            let text = delimited::decode(bytes, notes)?;
            let Some(lists) = json::read(&text, &nouns.list, notes) else {
                sheet::check_size(text.as_bytes())?;
                return Ok(Source::Text(text.into()));
            };
            lists?
        }
    };
    sheets.retain(|sheet| sheet.rows.len() > 1);
    match sheets.iter().any(|it| !it.is_hidden) {
        true => Ok(Source::Sheets(sheets.into())),
        false if sheets.is_empty() => Err(message!("import-too-few-rows")),
        false => Err(message!("import-all-hidden")),
    }
}

#[cfg(test)]
mod tests;
