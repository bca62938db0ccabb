//! Work that is left to the `reader` bundle, so that no first move waits for the code that does
//! it. The async functions fetch that bundle and call it; [`in_reader`] is what runs there.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::File;

use super::Browser;
use crate::deck::Deck;
use crate::profile::{NotSaved, SingleDocument, Storage, Workshop};

#[wasm_bindgen]
extern "C" {
    type Reader;

    /// From `src/web/boot.js`. If the download fails, that shows its error page and never answers.
    #[wasm_bindgen(js_name = loadReader)]
    async fn load_reader() -> JsValue;

    #[wasm_bindgen(method)]
    fn find_deck(reader: &Reader, fingerprint: &str) -> Option<String>;

    #[wasm_bindgen(method, catch)]
    async fn import_backup(reader: &Reader, file: &File) -> Result<JsValue, JsValue>;
}

/// The workshop's deck with this fingerprint.
pub async fn find_deck(fingerprint: &str) -> Option<Rc<Deck>> {
    Browser.get(Workshop::KEY)?;
    let reader: Reader = load_reader().await.unchecked_into();
    serde_json::from_str(&reader.find_deck(fingerprint)?).ok()
}

/// [`crate::profile::import`], on the browser's storage.
pub async fn import_backup(file: &File) -> Result<Result<(), NotSaved>, String> {
    let reader: Reader = load_reader().await.unchecked_into();
    match reader.import_backup(file).await {
        Ok(saved) if saved.is_truthy() => Ok(Ok(())),
        Ok(_) => Ok(Err(NotSaved)),
        Err(cause) => Err((cause.as_string()).unwrap_or_else(|| "The import failed.".to_owned())),
    }
}

pub mod in_reader {
    use super::{Browser, File, SingleDocument, Storage, Workshop};
    use crate::profile;
    use crate::ui::platform::files;

    /// Several times what any browser will store, so no real backup is larger.
    const MAX_BACKUP_BYTES: usize = 40 * 1024 * 1024;

    /// The JSON of the workshop's deck with this fingerprint.
    pub fn find_deck(fingerprint: &str) -> Option<String> {
        // A workshop that cannot be read is left for its own page to report.
        let workshop: Workshop = profile::decode(&Browser.get(Workshop::KEY)?).ok()?;
        serde_json::to_string(&workshop.find(fingerprint)?).ok()
    }

    /// Merges a backup into storage, and says whether all of it could be saved.
    pub async fn import_backup(file: File) -> Result<bool, String> {
        let bytes = files::read(&file.into(), MAX_BACKUP_BYTES).await?;
        profile::import(&Browser, &bytes).map(|saved| saved.is_ok())
    }
}
