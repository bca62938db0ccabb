//! Imports third-party files: spreadsheets, delimited text, and JSON in any regular shape.
//!
//! Each kind of file becomes a [`Sheet`] of cells. A [`CardTable`] is a sheet with a known header,
//! and a [`Column`] that gives the role of each column, which the player may change. Every
//! assumption is reported in a note.

mod card_table;
mod columns;
mod delimited;
mod export;
mod json;
mod records;
mod sheet;
mod workbook;

use super::number::Decimal;
use super::problem::excerpt;
use super::{Reading, capped, read};
pub use card_table::CardTable;
pub use columns::{Column, Role};
pub use delimited::pasted_cells;
pub use export::to_csv;
pub use sheet::Cell;
use sheet::Sheet;

/// A file that is being converted to a deck.
///
/// ```
/// let cells = "River;Length (km);Named\nNile;6650;642 BC\nPo;652;?";
/// let import = sleuth::Import::read(cells.as_bytes())?;
/// let deck = import.finish().unwrap().into_deck().unwrap();
/// assert_eq!(deck.card_count(), 2);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// One table for each usable sheet.
    pub(crate) tables: Vec<CardTable>,
    pub(crate) chosen: usize,
    /// The assumptions made about the whole file.
    notes: Vec<String>,
}

impl Import {
    /// Detects the file's format and the roles of its columns. A script is never run.
    ///
    /// # Errors
    ///
    /// A message for the user, if the file cannot be read at all.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let mut notes = Vec::new();
        let sheets = sheets(bytes, &mut notes)?;
        let (mut tables, mut refusals) = (Vec::new(), Vec::new());
        for sheet in sheets {
            let name = excerpt(&sheet.name);
            match CardTable::of(sheet) {
                Ok(table) => tables.push(table),
                Err(cause) => refusals.push((name, cause)),
            }
        }
        if tables.is_empty() {
            let empty = || "The file is empty.".to_owned();
            return Err(refusals.into_iter().next().map_or_else(empty, |it| it.1));
        }
        notes.extend(
            refusals
                .iter()
                .map(|(name, why)| format!("{name} is left out. {why}")),
        );
        let chosen = tables.iter().position(CardTable::has_enough).unwrap_or(0);
        Ok(Self {
            tables,
            chosen,
            notes,
        })
    }

    /// Uses another of a workbook's sheets, or another list in a JSON file.
    ///
    /// # Errors
    ///
    /// When no sheet has that name. The message lists the available sheets.
    pub fn choose_sheet(&mut self, name: &str) -> Result<(), String> {
        let found = self.tables.iter().position(|table| table.name == name);
        let missing = || format!("There is no such sheet. There are: {}.", self.sheet_names());
        self.chosen = found.ok_or_else(missing)?;
        Ok(())
    }

    /// Resolves numbers such as `1,200` in the chosen sheet. With `comma`, that means 1.2.
    pub fn settle_decimals(&mut self, comma: bool) {
        let decimal = if comma {
            Decimal::Comma
        } else {
            Decimal::Point
        };
        let columns = &mut self.tables[self.chosen].columns;
        columns.iter_mut().for_each(|column| column.settle(decimal));
    }

    /// The assumptions that the import made, in a sentence or two each.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.notes.clone();
        if self.tables.len() > 1 {
            let (name, all) = (excerpt(&self.table().name), self.sheet_names());
            notes.push(format!("This is {name}, of the sheets {all}."));
        }
        notes.extend(self.table().notes());
        capped(notes)
    }

    /// The deck, checked as any deck file is.
    ///
    /// # Errors
    ///
    /// The problems that must be resolved or fixed first.
    pub fn finish(&self) -> Result<Reading, Vec<String>> {
        let roster = self.table().roster()?;
        read(roster.to_json().as_bytes()).map_err(|problems| {
            capped(
                problems
                    .into_iter()
                    .map(|it| it.without_line().to_string())
                    .collect(),
            )
        })
    }

    pub(crate) fn table(&self) -> &CardTable {
        &self.tables[self.chosen]
    }

    fn sheet_names(&self) -> String {
        let names: Vec<String> = self.tables.iter().map(|it| excerpt(&it.name)).collect();
        names.join(", ")
    }
}

fn sheets(bytes: &[u8], notes: &mut Vec<String>) -> Result<Vec<Sheet>, String> {
    let other_kind = match bytes {
        [b'P', b'K', 3, 4, ..] => return workbook::read(bytes),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => "an old or locked Office file",
        [b'%', b'P', b'D', b'F', ..] => "a PDF",
        [0xFF, 0xD8, ..] | [0x89, b'P', b'N', b'G', ..] | [b'G', b'I', b'F', b'8', ..] => {
            "a picture"
        }
        _ => {
            let text = delimited::decode(bytes, notes)?;
            return json::read(&text, notes).unwrap_or_else(|| Ok(vec![delimited::read(&text)?]));
        }
    };
    Err(format!(
        "This is {other_kind}. Use .xlsx, .ods, CSV or JSON, or copy and paste the cells."
    ))
}

#[cfg(test)]
mod tests;
