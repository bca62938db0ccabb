//! What runs in the `reader` bundle, for the functions of the same names in `reader.rs`.

use super::{BrowserStorage, files, pictures, random};
use crate::deck::packed;
use crate::profile::{self, Backup, NO_ROOM, SingleDocument, Storage, Stored, Workshop};
use crate::store::Offer;

/// The longest string that a browser can hold, so no export is larger.
const MAX_BACKUP_BYTES: usize = 512 * 1024 * 1024;

/// `None` if it cannot be read, which is left for the workshop's own page to report.
fn workshop() -> Option<Workshop> {
    (BrowserStorage.get(Workshop::KEY))
        .map_or(Some(Workshop::default()), |it| profile::decode(&it).ok())
}

/// The deck's JSON. One that comes in the fragment joins the workshop, so that it is still here
/// for the next game.
///
/// # Errors
///
/// When the fragment is needed, and damaged.
pub fn find_deck(fingerprint: &str, fragment: &str) -> Result<Option<String>, &'static str> {
    let before = workshop();
    let own = || before.as_ref()?.find(fingerprint);
    let deck = match packed::unpack(fragment) {
        Ok(Some(sent)) if sent.has_fingerprint(fingerprint) => {
            let mut after = before.clone().unwrap_or_default();
            let deck = after.receive(random(), sent);
            if let Some(before) = &before {
                // With no room it lasts in memory, and the link itself is a copy.
                _ = after.save(before, &BrowserStorage);
            }
            Some(deck)
        }
        Ok(_) => own(),
        Err(damage) => Some(own().ok_or(damage)?),
    };
    Ok(deck.and_then(|deck| serde_json::to_string(&deck).ok()))
}

/// The workshop's finished decks, as a JSON list of [`Offer`]s.
pub fn offers() -> String {
    let workshop = workshop().unwrap_or_default();
    let offers: Vec<Offer> = workshop.decks().map(|deck| Offer::of(&deck)).collect();
    serde_json::to_string(&offers).unwrap_or_default()
}

/// The link fragment that carries the deck in this JSON.
pub fn pack_deck(json: &str) -> Option<String> {
    packed::pack(&serde_json::from_str(json).ok()?)
}

/// A kept picture's `data:` address.
pub async fn picture(name: String) -> Option<String> {
    pictures::load(Some(&[name])).await.into_values().next()
}

/// Downloads a backup, and returns a warning if it lacks any pictures.
pub async fn export_backup() -> Option<String> {
    let mut pictures = pictures::load(None).await;
    for unused in profile::unused_pictures(&BrowserStorage, pictures.keys().cloned().collect()) {
        pictures.remove(&unused);
    }
    let workshop = workshop().unwrap_or_default();
    let images = workshop
        .drafts
        .iter()
        .flat_map(|(_, draft)| draft.kept_pictures());
    let missing =
        images.filter(|it| !pictures.contains_key(it) && BrowserStorage.get(it).is_none());
    let warning = files::missing_pictures(missing.count());
    files::download(
        "sleuth-backup.json",
        files::JSON,
        &profile::export(&BrowserStorage, pictures),
    );
    warning
}

/// Erases every kept picture.
pub async fn erase_pictures() {
    // It fails only where there is no database, and so no picture.
    _ = pictures::erase().await;
}

/// Merges a backup in. Returns what to tell the player, and whether it has other settings.
pub async fn import_backup(file: web_sys::File, with_settings: bool) -> (String, bool) {
    let bytes = files::read(&file.into(), MAX_BACKUP_BYTES).await;
    let backup = match bytes.and_then(|bytes| Backup::read(&bytes)) {
        Ok(backup) => backup,
        Err(cause) => return (cause, false),
    };
    let kept = pictures::keep(&backup.pictures).await;
    match kept.and_then(|()| backup.merge_into(&BrowserStorage, with_settings)) {
        Ok(imported) => (imported.message(), imported.other_settings),
        Err(_) => (NO_ROOM.to_owned(), false),
    }
}
