use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::controls::button;
use crate::profile::{self, Storage};
use crate::store::Action;
use crate::ui::lazy::lazy;
use crate::ui::platform::{BrowserStorage, clock, files, pictures};
use crate::ui::store::Store;

/// Tells the player why to export a backup.
pub const STORAGE_WARNING: &str = "A browser may clear what a site has stored, \
    and Safari does after seven days away.";

const NOT_DOWNLOADED: &str = "The export could not start. Check your connection, and try again.";

/// Urges a backup, if the player has enough to lose: some results, a streak or a deck.
pub fn backup_reminder(store: &Store) -> Html {
    const RESULTS: usize = 5;

    let has_streak = store.records.days().streak(clock::today()) > 1;
    let has_decks = !store.workshop.drafts.is_empty();
    html! {
        if has_streak || has_decks || store.records.results().count() >= RESULTS {
            <div class="stack">
                <p class="quiet">{STORAGE_WARNING}{" A backup brings it all back."}</p>
                <div class="actions">{export_button(store)}</div>
            </div>
        }
    }
}

/// Downloads a backup of everything.
pub fn export_button(store: &Store) -> Html {
    let store = store.clone();
    let onclick = move |_| {
        let store = store.clone();
        spawn_local(async move {
            if start_export(store.clone()).await.is_err() {
                store.dispatch(Action::Notify(NOT_DOWNLOADED.to_owned()));
            }
        });
    };
    button("button", "Export everything", onclick.into())
}

lazy! {
    #[part(pictures)]
    fn start_export(store: Store) -> () {
        spawn_local(export(store))
    }
}

async fn export(store: Store) {
    let mut pictures = pictures::load(None).await;
    for unused in profile::unused_pictures(&BrowserStorage, pictures.keys().cloned().collect()) {
        pictures.remove(&unused);
    }
    let drafts = store.workshop.drafts.iter();
    let missing = (drafts.flat_map(|(_, draft)| draft.kept_pictures()))
        .filter(|it| !pictures.contains_key(it) && BrowserStorage.get(it).is_none());
    if let Some(warning) = files::missing_pictures(missing.count()) {
        store.dispatch(Action::Notify(warning));
    }
    let backup = profile::export(&BrowserStorage, pictures);
    files::download("sleuth-backup.json", files::JSON, &backup);
}
