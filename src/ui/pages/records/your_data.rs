use gloo::file::File;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::profile::{self, Backup, NO_ROOM};
use crate::store::Action;
use crate::ui::components::controls::{button, file_button};
use crate::ui::components::{STORAGE_WARNING, confirm, export_button};
use crate::ui::hooks::use_dialog;
use crate::ui::lazy::lazy;
use crate::ui::platform::{BrowserStorage, files, focus, pictures, storage};
use crate::ui::store::use_store;
use crate::ui::words::count;

/// The longest string that a browser can hold, so no export is larger.
const MAX_BACKUP_BYTES: usize = 512 * 1024 * 1024;
const NOT_DOWNLOADED: &str = "The code that reads backups could not be downloaded, so nothing has \
    been changed. Check your connection, and choose the file again.";
const NOT_ERASED: &str = "This browser would not erase your photos, so nothing has been erased. \
    Try again, or clear this site’s data in the browser’s settings.";

/// Export, import and erase.
#[component]
pub fn YourData() -> Html {
    let store = use_store();
    let erasing = use_dialog();
    let report = use_state(String::new);

    // The imported backup, kept while the player can still choose to apply its settings.
    let offer = use_state(|| None);

    let import = {
        let (report, offer) = (report.setter(), offer.setter());
        Callback::from(move |(file, with_settings): (File, bool)| {
            let (report, offer) = (report.clone(), offer.clone());
            spawn_local(async move {
                let imported = import_backup(&file, with_settings).await;
                let (message, other_settings) = imported.unwrap_or_else(|cause| (cause, false));
                storage::report_change();
                report.set(message);
                offer.set(other_settings.then_some(file));
            });
        })
    };
    let on_file = import.reform(|file| (file, false));
    let take_settings = (*offer).clone().map(|file: File| {
        import.reform(move |_| {
            focus::move_to(".file input");
            (file.clone(), true)
        })
    });
    let erase = {
        let (store, report, close) = (store.clone(), report.clone(), erasing.closer());
        Callback::from(move |_| {
            close.emit(());
            let (store, report) = (store.clone(), report.setter());
            offer.set(None);
            spawn_local(async move {
                // Only erasing the photos can fail, so that is done first.
                if pictures::erase().await.is_err() {
                    return report.set(NOT_ERASED.to_owned());
                }
                profile::erase(&BrowserStorage);
                store.dispatch(Action::DismissNotices);
                storage::report_change();
                report.set("Everything has been erased.".to_owned());
            });
        })
    };
    let set_aside = profile::set_aside_count(&BrowserStorage);

    html! {
        <section class="panel stack">
            <h2>{"Your data"}</h2>
            <p>{"Records, saved games, settings and decks stay in this browser. \
                One file carries them all to another. "}{STORAGE_WARNING}</p>
            if set_aside > 0 {
                <p>{format!("Set aside as unreadable, and included in an export: {}.",
                    count(set_aside, "item"))}</p>
            }
            <div class="actions">
                {export_button(&store)}
                {file_button("Import a backup", ".json,application/json", on_file)}
                {button("button", "Erase everything", erasing.opener(()))}
            </div>
            <p role="status"><b>{&*report}</b></p>
            if let Some(take_settings) = take_settings {
                <p>{"The backup’s settings or names are not the same as those in use here."}</p>
                <div class="actions">
                    {button("button", "Use the backup’s settings", take_settings)}
                </div>
            }
            if erasing.current().is_some() {
                {confirm(
                    "Erase everything?",
                    "Your records, saved games, settings and workshop decks will be gone for good.",
                    ["Erase", "Keep it all"],
                    erase,
                    erasing.closer(),
                )}
            }
        </section>
    }
}

lazy! {
    /// This is a separate lazy part because decoding a file links in every text encoding.
    #[part(backup)]
    fn read_backup(bytes: &[u8]) -> Result<Backup, String> {
        Backup::read(bytes)
    }
}

/// Returns a message for the player, and whether the backup has different settings to offer.
async fn import_backup(file: &File, with_settings: bool) -> Result<(String, bool), String> {
    let bytes = files::read(file, MAX_BACKUP_BYTES).await?;
    let backup = read_backup(&bytes).await.or(Err(NOT_DOWNLOADED))??;
    pictures::keep(&backup.pictures).await.or(Err(NO_ROOM))?;
    let imported = backup
        .merge_into(&BrowserStorage, with_settings)
        .or(Err(NO_ROOM))?;
    Ok((imported.message(), imported.other_settings))
}
