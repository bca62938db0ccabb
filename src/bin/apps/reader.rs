//! A bundle with no screen, which reads workshop decks and backups for Sleuth's pages. That takes
//! the deck reader and every game's rules, so they fetch it only when they have one to read.
//! `ui/platform/reader.rs` is their side of it.

use wasm_bindgen::prelude::*;

/// The JSON of the workshop's deck with this fingerprint.
#[wasm_bindgen]
pub fn find_deck(fingerprint: &str) -> Option<String> {
    sleuth::site::find_deck(fingerprint)
}

/// Merges a backup into storage, and says whether all of it could be saved.
#[wasm_bindgen]
pub async fn import_backup(file: web_sys::File) -> Result<bool, String> {
    sleuth::site::import_backup(file).await
}

fn main() {}
