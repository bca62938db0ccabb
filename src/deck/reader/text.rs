//! From a file's bytes to the JSON text in it.

use super::MAX_BYTES;
use crate::deck::Problem;
use crate::deck::problem::Place;

/// The JSON, with `\n` line ends and on the same lines as in the file.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > MAX_BYTES {
        let message = "The file is over the limit of 100 MB. Use fewer or smaller pictures.";
        return Err(Place::default().error(message));
    }
    let text = decode_unicode(bytes)?.replace("\r\n", "\n");
    let text = unfence(text.replace('\r', "\n"));
    if text.trim().is_empty() {
        let message = "The file is empty. A deck is a JSON list of at least two detectives.";
        return Err(Place::default().error(message));
    }
    Ok(text)
}

/// Text in UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode_unicode(bytes: &[u8]) -> Result<String, Problem> {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

const NOT_TEXT: &str = "This is not JSON text in UTF-8 or UTF-16. Save the deck as UTF-8.";

fn utf8(bytes: &[u8]) -> Result<String, Problem> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let lines = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n');
        Place::line(Some(lines.count())).error(NOT_TEXT)
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problem> {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let text = String::from_utf16(&units).ok().filter(|_| odd.is_empty());
    text.ok_or_else(|| Place::default().error(NOT_TEXT))
}

/// Blanks everything outside a Markdown code fence, if there is one.
fn unfence(text: String) -> String {
    let is_fence = |line: &str| ["```", "~~~"].iter().any(|f| line.trim().starts_with(f));
    if text.trim_start().starts_with(['[', '{', '/']) || !text.lines().any(is_fence) {
        return text;
    }
    let mut inside = false;
    let lines = text.lines().map(|line| {
        inside ^= is_fence(line);
        if inside && !is_fence(line) { line } else { "" }
    });
    lines.collect::<Vec<_>>().join("\n")
}
