use gloo::file::File;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::profile;
use crate::ui::components::confirm;
use crate::ui::components::controls::{button, file_button};
use crate::ui::hooks::use_dialog;
use crate::ui::platform::{Browser, files, reader};
use crate::ui::store::{Store, use_store};
use crate::ui::words::count;

/// Export, import and erase.
#[component]
pub fn YourData() -> Html {
    let store = use_store();
    let erasing = use_dialog();
    let report = use_state(String::new);

    let export =
        Callback::from(|_| files::download("sleuth-backup.json", &profile::export(&Browser)));
    let on_file = {
        let (store, report) = (store.clone(), report.setter());
        Callback::from(move |file| {
            let (store, report) = (store.clone(), report.clone());
            spawn_local(async move {
                report.set(import(&store, &file).await.unwrap_or_else(|cause| cause))
            });
        })
    };
    let erase = {
        let report = report.clone();
        erasing.closer().reform(move |_| {
            profile::erase(&Browser);
            store.reload();
            report.set("Everything has been erased.".to_owned());
        })
    };
    let set_aside = profile::set_aside_count(&Browser);

    html! {
        <section class="panel stack">
            <h2>{"Your data"}</h2>
            <p>{"Records, saved games, settings and decks stay in this browser. \
                One file carries them all to another."}</p>
            if set_aside > 0 {
                <p>{format!("Set aside as unreadable, and included in an export: {}.",
                    count(set_aside, "item"))}</p>
            }
            <div class="actions">
                {button("button", "Export everything", export)}
                {file_button("Import a backup", ".json,application/json", on_file)}
                {button("button", "Erase everything", erasing.opener(()))}
            </div>
            <p role="status"><b>{&*report}</b></p>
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

/// Either way, it returns what to tell the player.
async fn import(store: &Store, file: &File) -> Result<String, String> {
    store.check_saved(reader::import_backup(file.as_ref()).await?);
    store.reload();
    Ok("Imported, and merged with what was here.".to_owned())
}
