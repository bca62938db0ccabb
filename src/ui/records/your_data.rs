use yew::prelude::*;

use crate::profile;
use crate::ui::hooks::use_choice;
use crate::ui::platform::{Browser, files};
use crate::ui::store::use_store;
use crate::ui::widgets::confirm;
use crate::ui::widgets::controls::{button, file_button};
use crate::ui::words::count;

/// Several times what any browser will store, so no real backup is larger.
const MAX_BACKUP_BYTES: usize = 40 * 1024 * 1024;

/// Export, import and erase.
#[component]
pub fn YourData() -> Html {
    let store = use_store();
    let erasing = use_choice::<()>();
    let report = use_state(String::new);

    let export =
        Callback::from(|_| files::download("sleuth-backup.json", &profile::export(&Browser)));
    let take_in = {
        let (store, report) = (store.clone(), report.clone());
        Callback::from(move |file: Result<Vec<u8>, String>| {
            match file.and_then(|bytes| profile::import(&Browser, &bytes)) {
                Ok(lasting) => {
                    store.check_saved(lasting);
                    store.refresh();
                    report.set("Imported, and merged with what was here.".to_owned());
                }
                Err(cause) => report.set(cause),
            }
        })
    };
    let import = Callback::from(move |file| files::read(file, MAX_BACKUP_BYTES, take_in.clone()));
    let erase = {
        let report = report.clone();
        erasing.clear().reform(move |_| {
            profile::erase(&Browser);
            store.refresh();
            report.set("Everything has been erased.".to_owned());
        })
    };
    let set_aside = profile::set_aside_count(&Browser);

    html! {
        <section class="panel stack">
            <h2>{"Your data"}</h2>
            <p>{"Records, saved games, settings and decks stay in this browser. One file carries them all to another."}</p>
            if set_aside > 0 {
                <p>{format!("Set aside as unreadable, and included in an export: {}.", count(set_aside, "item"))}</p>
            }
            <div class="actions">
                {button("button", "Export everything", export)}
                {file_button("Import a backup", ".json,application/json", import)}
                {button("button", "Erase everything", erasing.choose(()))}
            </div>
            <p role="status"><b>{&*report}</b></p>
            if erasing.get().is_some() {
                {confirm(
                    "Erase everything?",
                    "Your records, saved games, settings and workshop decks will be gone for good.",
                    ["Erase", "Keep it all"],
                    erase,
                    erasing.clear(),
                )}
            }
        </section>
    }
}
