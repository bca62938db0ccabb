use gloo::file::File;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::profile;
use crate::ui::components::controls::{button, file_button};
use crate::ui::components::{STORAGE_WARNING, confirm, export_button};
use crate::ui::hooks::use_dialog;
use crate::ui::platform::{BrowserStorage, focus, reader};
use crate::ui::store::use_store;
use crate::ui::words::count;

/// Export, import and erase.
#[component]
pub fn YourData() -> Html {
    let store = use_store();
    let erasing = use_dialog();
    let report = use_state(String::new);

    // The backup, for as long as it has other settings to offer.
    let offer = use_state(|| None);

    let import = {
        let (store, report, offer) = (store.clone(), report.setter(), offer.setter());
        Callback::from(move |(file, with_settings): (File, bool)| {
            let (store, report, offer) = (store.clone(), report.clone(), offer.clone());
            spawn_local(async move {
                let (message, other_settings) =
                    reader::import_backup(file.as_ref(), with_settings).await;
                store.reload();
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
        let (store, report) = (store.clone(), report.clone());
        erasing.closer().reform(move |_| {
            profile::erase(&BrowserStorage);
            store.reload();
            offer.set(None);
            let report = report.setter();
            spawn_local(async move {
                reader::erase_pictures().await;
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
