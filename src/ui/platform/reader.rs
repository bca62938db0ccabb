//! Work that is left to the `reader` bundle, so that no first move waits for the code that does
//! it. These functions fetch that bundle and call it; [`in_reader`](super::in_reader) runs there.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::File;

use super::{BrowserStorage, address};
use crate::deck::Deck;
use crate::profile::{SingleDocument, Storage, Workshop};
use crate::store::Offer;

#[wasm_bindgen]
extern "C" {
    type Reader;

    /// From `src/web/boot.js`. If the download fails, that shows its error page and never answers.
    #[wasm_bindgen(js_name = loadReader)]
    async fn load_reader() -> JsValue;

    #[wasm_bindgen(method, catch)]
    fn find_deck(reader: &Reader, name: &str, fragment: &str) -> Result<Option<String>, JsValue>;

    #[wasm_bindgen(method)]
    fn offers(reader: &Reader) -> String;

    #[wasm_bindgen(method)]
    fn pack_deck(reader: &Reader, json: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    async fn picture(reader: &Reader, name: &str) -> JsValue;

    #[wasm_bindgen(method)]
    async fn export_backup(reader: &Reader) -> JsValue;

    #[wasm_bindgen(method)]
    async fn erase_pictures(reader: &Reader);

    #[wasm_bindgen(method, catch)]
    async fn import_backup(
        reader: &Reader,
        file: &File,
        settings: bool,
    ) -> Result<JsValue, JsValue>;

    /// The reader's `Report`.
    type Report;

    #[wasm_bindgen(method, getter)]
    fn message(report: &Report) -> String;

    #[wasm_bindgen(method, getter)]
    fn other_settings(report: &Report) -> bool;
}

async fn reader() -> Reader {
    load_reader().await.unchecked_into()
}

fn has_workshop() -> bool {
    BrowserStorage.get(Workshop::KEY).is_some()
}

/// The deck with this fingerprint, from the workshop or from the address itself. The error says
/// what is wrong with the address.
pub async fn find_deck(fingerprint: &str) -> Result<Option<Rc<Deck>>, String> {
    let fragment = address::fragment();
    if !has_workshop() && fragment.is_empty() {
        return Ok(None);
    }
    let found = reader().await.find_deck(fingerprint, &fragment);
    let json = found.map_err(|cause| cause.as_string().unwrap_or_default())?;
    Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
}

/// Each finished deck in the workshop.
pub async fn offers() -> Vec<Offer> {
    if !has_workshop() {
        return Vec::new();
    }
    serde_json::from_str(&reader().await.offers()).unwrap_or_default()
}

/// The fragment that carries this deck, unless it is too long for one.
pub async fn pack_deck(deck: &Deck) -> Option<String> {
    reader().await.pack_deck(&serde_json::to_string(deck).ok()?)
}

/// A kept picture's `data:` address.
pub async fn picture(name: &str) -> Option<String> {
    reader().await.picture(name).await.as_string()
}

/// Downloads a backup of everything. Returns a warning, if any of it could not be read.
pub async fn export_backup() -> Option<String> {
    reader().await.export_backup().await.as_string()
}

pub async fn erase_pictures() {
    reader().await.erase_pictures().await;
}

/// Merges a backup into storage. Returns what to tell the player, and whether the backup has
/// other settings to offer.
pub async fn import_backup(file: &File, with_settings: bool) -> (String, bool) {
    match reader().await.import_backup(file, with_settings).await {
        Ok(report) => {
            let report: Report = report.unchecked_into();
            (report.message(), report.other_settings())
        }
        Err(_) => ("The import failed.".to_owned(), false),
    }
}
