//! `.xlsx` and `.ods` files. Both are zipped XML, in which a few bytes can expand to very many
//! cells, so the expanded size is checked before a file is parsed.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::sheet::{
    Cell, MAX_COLUMNS, MAX_ROWS, Sheet, TOO_MANY_COLUMNS, TOO_MANY_ROWS, check_size,
};

/// The limit in bytes, both for the XML and for the text in the cells.
const MAX_UNPACKED: usize = 20 * 1024 * 1024;
const MAX_SHEETS: usize = 20;

const TOO_LARGE: &str = "The file unpacks to over the limit of 20 MB. \
    Copy and paste only the cells you want.";
const TOO_MANY_SHEETS: &str = "The file has more than the limit of 20 sheets. \
    Copy and paste only the cells you want.";
const DAMAGED: &str = "This is not a whole .xlsx or .ods spreadsheet. \
    Save it again, or copy and paste the cells.";

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, String> {
    check_size(bytes)?;
    let mut sheets = match unpack(bytes)? {
        Some(content) => measure_ods(&content).and_then(|()| read_ods(bytes))?,
        None => read_xlsx(bytes)?,
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(sheets)
}

/// Unzips every entry, since declared sizes may be false. Returns an `.ods` file's content.
fn unpack(bytes: &[u8]) -> Result<Option<Vec<u8>>, &'static str> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(DAMAGED))?;
    let (mut room, mut content) = (MAX_UNPACKED, None);
    for index in 0..archive.len() {
        let file = archive.by_index(index).or(Err(DAMAGED))?;
        let (is_content, mut part) = (file.name_raw() == b"content.xml", Vec::new());
        file.take(room as u64 + 1)
            .read_to_end(&mut part)
            .or(Err(DAMAGED))?;
        room = room.checked_sub(part.len()).ok_or(TOO_LARGE)?;
        content = is_content.then_some(part).or(content);
    }
    Ok(content)
}

fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, &'static str> {
    let mut book = Xlsx::new(Cursor::new(bytes)).or(Err(DAMAGED))?;
    let (mut sheets, mut room) = (Vec::new(), MAX_UNPACKED);
    if book.sheet_names().len() > MAX_SHEETS {
        return Err(TOO_MANY_SHEETS);
    }
    for name in book.sheet_names() {
        // A sheet that is only a chart has no cells.
        let Ok(mut cells) = book.worksheet_cells_reader(&name) else {
            continue;
        };
        let mut sheet = Sheet {
            name,
            ..Sheet::default()
        };
        while let Some(found) = cells.next_cell().or(Err(DAMAGED))? {
            let (row, column) = found.get_position();
            let cell = cell(&found.get_value().clone().into());
            room = room.checked_sub(cell.text.len()).ok_or(TOO_LARGE)?;
            sheet.put(row as usize, column as usize, cell)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn read_ods(bytes: &[u8]) -> Result<Vec<Sheet>, &'static str> {
    let mut book = Ods::new(Cursor::new(bytes)).or(Err(DAMAGED))?;
    let names = book.sheet_names();
    let read = |name: String| {
        let range = book.worksheet_range(&name).or(Err(DAMAGED))?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Sheet {
            name,
            ..Sheet::default()
        };
        for (row, column, data) in range.used_cells() {
            sheet.put(top as usize + row, left as usize + column, cell(data))?;
        }
        Ok(sheet)
    };
    names.into_iter().map(read).collect()
}

/// Checks the size first, since calamine expands every sheet and repeated cell of an `.ods` file.
fn measure_ods(content: &[u8]) -> Result<(), &'static str> {
    let mut reader = quick_xml::Reader::from_reader(content);
    let (mut row, mut rows, mut column) = (0_usize, 1, 0_usize);
    let (mut sheets, mut room) = (0, MAX_UNPACKED);
    loop {
        let start = reader.buffer_position();
        let (tag, has_content) = match reader.read_event().or(Err(DAMAGED))? {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.name().0 {
            "table:table" => {
                (row, rows, sheets) = (0, 1, sheets + 1);
                if sheets > MAX_SHEETS {
                    return Err(TOO_MANY_SHEETS);
                }
            }
            "table:table-row" => {
                rows = count(&tag, "table:number-rows-repeated");
                (row, column) = (row.saturating_add(rows), 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let columns = count(&tag, "table:number-columns-repeated");
                column = column.saturating_add(columns);
                if !has_content && !tag.contains("value") && !tag.contains("formula") {
                    continue;
                } else if row > MAX_ROWS {
                    return Err(TOO_MANY_ROWS);
                } else if column > MAX_COLUMNS {
                    return Err(TOO_MANY_COLUMNS);
                } else if has_content {
                    reader.read_to_end(tag.name()).or(Err(DAMAGED))?;
                }
                let xml = &content[start as usize..reader.buffer_position() as usize];
                let text = xml.len().saturating_add(spaces(xml));
                let cost = text.saturating_mul(rows * columns);
                room = room.checked_sub(cost).ok_or(TOO_LARGE)?;
            }
            _ => {}
        }
    }
}

/// Counts the spaces that a cell's XML encodes as `text:c` repeat counts.
fn spaces(xml: &[u8]) -> usize {
    let counts = String::from_utf8_lossy(xml);
    let digits = |rest: &str| {
        rest.chars()
            .take(12)
            .filter(char::is_ascii_digit)
            .collect::<String>()
    };
    let counts = counts
        .split("text:c")
        .skip(1)
        .map(|rest| digits(rest).parse().unwrap_or(0));
    counts.fold(0, usize::saturating_add)
}

/// The number in an XML attribute, or 1 if the attribute is absent.
fn count(tag: &BytesStart, attribute: &str) -> usize {
    let found = tag.try_get_attribute(attribute).ok().flatten();
    found.map_or(1, |it| it.value.parse().unwrap_or(usize::MAX))
}

fn cell(data: &Data) -> Cell {
    match data {
        Data::Int(number) => Cell::of_number(*number as f64),
        Data::Float(number) => Cell::of_number(*number),
        // A date is stored as a count of days, which is not what the user typed.
        Data::DateTime(_) => Cell::of_text("a date or time"),
        other => Cell::of_text(&other.to_string()),
    }
}
