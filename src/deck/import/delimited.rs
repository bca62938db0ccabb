//! Parses text with one row per line: pasted cells, CSV, TSV, Markdown or space-separated.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::sheet::{Cell, MAX_ROWS, Sheet, TOO_MANY_ROWS, check_size};
use crate::deck::decode_unicode;
use crate::deck::number::Written;
use crate::deck::reader::text;

/// In order of preference. The comma is last, since it also appears in numbers and names.
const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];
/// How many rows are sampled to detect the separator.
const SAMPLE: usize = 60;

/// Decodes the text, guessing the encoding if it is not Unicode.
pub fn decode(bytes: &[u8], notes: &mut Vec<String>) -> Result<String, String> {
    text::check_size(bytes).map_err(|problem| problem.to_string())?;
    let text = decode_unicode(bytes).unwrap_or_else(|_| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(100_000)], false);
        let (text, encoding, _) = detector.guess(None, Utf8Detection::Deny).decode(bytes);
        let name = encoding.name();
        notes.push(format!(
            "The text is not UTF-8, so it was read as {name}. Check the accents."
        ));
        text
    });
    if text.trim().is_empty() {
        return Err("The file is empty.".to_owned());
    }
    if text.contains('\0') {
        let advice = "Use .xlsx, .ods, or CSV or JSON saved as UTF-8.";
        return Err(format!("This is not text or a spreadsheet. {advice}"));
    }
    text::clean(&text).map_err(|problem| problem.to_string())
}

pub fn read(text: &str) -> Result<Sheet, String> {
    check_size(text.as_bytes())?;
    // Excel reads and writes a first line such as `sep=;`.
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let (text, separator) = match first.trim_matches('"').as_bytes() {
        &[b's', b'e', b'p', b'=', named] => (rest, Some(named)),
        _ => (text, separator_of(text)),
    };
    let rows: Vec<Vec<String>> = match separator {
        Some(separator) => fields(text, separator).take(MAX_ROWS + 1).collect(),
        None => by_spaces(text),
    };
    if rows.len() > MAX_ROWS && rows[MAX_ROWS].iter().any(|it| !it.trim().is_empty()) {
        return Err(TOO_MANY_ROWS.to_owned());
    }
    let mut sheet = Sheet {
        likely_decimal_point: separator == Some(b','),
        ..Sheet::default()
    };
    for (row, fields) in rows.iter().enumerate().filter(|(_, it)| !is_rule(it)) {
        for (column, field) in fields.iter().enumerate() {
            sheet.put(row, column, Cell::of_text(field))?;
        }
    }
    Ok(sheet)
}

/// Parses pasted cells. An empty line is a blank cell, which `csv` alone would skip.
pub fn pasted_cells(text: &str) -> Vec<Vec<String>> {
    let padded: String = text.lines().flat_map(|line| [line, "\t\n"]).collect();
    let mut rows: Vec<Vec<String>> = fields(&padded, b'\t').take(MAX_ROWS).collect();
    rows.iter_mut().for_each(|row| _ = row.pop());
    rows
}

fn fields(text: &str, separator: u8) -> impl Iterator<Item = Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    let records = builder.from_reader(text.as_bytes()).into_records();
    (records.map_while(Result::ok)).map(|record| record.iter().map(str::to_owned).collect())
}

/// The separator that splits most rows into a name and two numbers, or else into any two fields.
fn separator_of(text: &str) -> Option<u8> {
    let rows_of_at_least = |width: usize, separator: u8| {
        let rows = fields(text, separator).take(SAMPLE);
        let has_number = |row: &[String]| row.iter().any(|it| Written::parse(it).is_some());
        (rows.filter(|row| row.len() >= width && (width == 2 || has_number(row)))).count()
    };
    let rows = text
        .lines()
        .filter(|it| !it.trim().is_empty())
        .take(SAMPLE)
        .count();
    // In "Nile 6,5 2,25" the spaces separate the fields, and the commas are decimal signs.
    let spaced = by_spaces(text)
        .iter()
        .take(SAMPLE)
        .filter(|row| numbers_at_end(row) > 1)
        .count();
    let has_non_decimal_comma = text.lines().any(|line| {
        line.contains(',')
            && !line
                .split(',')
                .skip(1)
                .all(|it| it.starts_with(char::is_numeric))
    });
    let possible =
        |&separator: &u8| separator != b',' || has_non_decimal_comma || spaced * 2 < rows;
    [3, 2].into_iter().find_map(|width| {
        let counts = SEPARATORS.map(|it| rows_of_at_least(width, it));
        let most = counts
            .into_iter()
            .max()
            .filter(|&most| most >= rows.min(2).max(rows / 8))?;
        let good = |(separator, count)| (count * 3 >= most * 2).then_some(separator);
        SEPARATORS
            .into_iter()
            .zip(counts)
            .filter_map(good)
            .find(possible)
    })
}

/// Splits rows at spaces. Aligned columns have wider gaps than the spaces in a name. With single
/// spaces, the name is all the text before the row's numbers.
fn by_spaces(text: &str) -> Vec<Vec<String>> {
    // No-break spaces separate fields, unless the line has plain spaces: then they group digits.
    let plain = |line: &str| match line.contains(' ') {
        true => line.to_owned(),
        false => line.replace('\u{A0}', " "),
    };
    let lines: Vec<String> = text.lines().take(MAX_ROWS + 1).map(plain).collect();
    let cut = |gap: &str| -> Vec<Vec<String>> {
        let words = |line: &String| {
            let parts = line.split(gap).map(|it| it.trim().trim_matches('"'));
            parts
                .filter(|it| !it.is_empty())
                .map(str::to_owned)
                .collect()
        };
        lines.iter().map(words).collect()
    };
    let (lined_up, mut rows) = (cut("  "), cut(" "));
    let widths: Vec<usize> = lined_up.iter().map(Vec::len).filter(|&it| it > 1).collect();
    let filled = rows.iter().filter(|row| !row.is_empty()).count();
    let are_even = widths.iter().all(|&width| width > 2 && width == widths[0]);
    if widths.len() * 2 > filled && are_even {
        return lined_up;
    }
    let counts = rows.iter().take(SAMPLE).map(|row| numbers_at_end(row));
    // A name may end in a number, so use the row with the fewest numbers.
    let numbers = counts.filter(|&count| count > 1).min().unwrap_or(0);
    for row in rows.iter_mut().filter(|_| numbers > 0) {
        let name_words = if row.len() > numbers {
            row.len() - numbers
        } else {
            row.len()
        };
        let name = row.drain(..name_words).collect::<Vec<_>>().join(" ");
        row.insert(0, name);
    }
    rows
}

fn numbers_at_end(row: &[String]) -> usize {
    let after_first = row.iter().skip(1).rev();
    after_first
        .take_while(|it| !Cell::of_text(it).is_words())
        .count()
}

/// Whether the row is the line of dashes under a table's header.
fn is_rule(fields: &[String]) -> bool {
    let row = fields.concat();
    row.contains("---") && row.chars().all(|it| "-=:+ ".contains(it))
}
