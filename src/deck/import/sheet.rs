use crate::deck::number::{Written, is_unknown};
use crate::deck::tidy;

/// The size limit for a spreadsheet or text. JSON may be larger, since it can embed pictures.
const MAX_BYTES: usize = 5 * 1024 * 1024;
pub const MAX_ROWS: usize = 2000;
pub const MAX_COLUMNS: usize = 100;

pub const TOO_MANY_ROWS: &str = "It goes on past row 2,000, and a deck has at most 500 cards. \
    Keep only the rows that you want.";
pub const TOO_MANY_COLUMNS: &str =
    "It has more than the limit of 100 columns. Keep only those that you want.";

pub fn check_size(bytes: &[u8]) -> Result<(), &'static str> {
    match bytes.len() > MAX_BYTES {
        true => Err("The file is over the limit of 5 MB. Copy and paste only the cells you want."),
        false => Ok(()),
    }
}

/// A grid of cells, in the same positions as in the file.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub name: String,
    // These two fields are set only if the file states them, as JSON can.
    pub title: String,
    pub starts_with_header: bool,
    pub rows: Vec<Vec<Cell>>,
    /// Whether to assume a decimal point, unless the sheet's numbers show otherwise.
    pub likely_decimal_point: bool,
}

impl Sheet {
    /// Stores a cell at this position, unless it is blank.
    pub fn put(&mut self, row: usize, column: usize, cell: Cell) -> Result<(), &'static str> {
        if cell.is_blank() {
            return Ok(());
        } else if row >= MAX_ROWS {
            return Err(TOO_MANY_ROWS);
        } else if column >= MAX_COLUMNS {
            return Err(TOO_MANY_COLUMNS);
        }
        self.rows.resize(self.rows.len().max(row + 1), Vec::new());
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), Cell::default());
        cells[column] = cell;
        Ok(())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    pub number: Option<Written>,
}

impl Cell {
    pub fn of_text(text: &str) -> Self {
        // Spreadsheets use a leading `'` to stop text from being read as a formula.
        let guarded = text.strip_prefix('\'').filter(|it| is_formula(it));
        let text = guarded.unwrap_or(text).trim();
        let is_invisible = !text.contains(char::is_alphanumeric) && tidy(text).is_empty();
        let text = if is_invisible { "" } else { text };
        Self {
            text: text.to_owned(),
            number: Written::parse(text),
        }
    }

    pub fn of_number(value: f64) -> Self {
        // A spreadsheet shows 0.1 + 0.2 as 0.3, since it keeps to 15 digits.
        let value = format!("{value:.14e}").parse().unwrap_or(value);
        Self {
            text: value.to_string(),
            number: Written::exact(value),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether the cell is text: neither a number nor a marker for an unknown value.
    pub fn is_words(&self) -> bool {
        self.number.is_none() && !is_unknown(&self.text)
    }
}

/// Whether a spreadsheet would run this text as a formula, ignoring any leading `'`.
pub fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@', '\t', '\r'])
}
