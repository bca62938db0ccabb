//! Keys that are made from a deck's own words.

use super::find;

/// Replaces the text with its translation, if it has one.
pub fn translate(key: &str, text: &mut String) {
    if !text.is_empty()
        && let Some(translation) = find(key)
    {
        *text = translation;
    }
}

/// Drops the characters that Fluent does not allow in a key.
pub fn key(prefix: &str, name: &str) -> String {
    let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "");
    format!("{prefix}{}", name.to_ascii_lowercase())
}
