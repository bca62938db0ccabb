//! The effect that copies state to storage: the store's state, or a small game's.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::hooks::{Source, use_event, use_latest};
use super::platform::BrowserStorage;
use super::platform::storage::{self, Change};
use crate::profile::Stored;
use crate::store::Saver;

/// Saves `latest` after each render. `on_read` receives what other tabs write, and whether they
/// have only just written it. The returned callback reloads everything.
#[hook]
pub fn use_saving<T: Stored + 'static>(
    saver: Rc<RefCell<Saver<T>>>,
    latest: Callback<(), T>,
    on_read: Callback<(T, bool)>,
    notify: Callback<String>,
) -> Callback<()> {
    let writer = saver.clone();
    // `latest` gives the current state, not the rendered one, so this can never write an older
    // state over what another tab has since stored.
    let save = use_latest(Callback::from(move |()| {
        let saved = writer.borrow_mut().save(latest.emit(()), &BrowserStorage);
        if saved.is_ok() {
            BrowserStorage.retry_writes();
        }
        let set_aside = std::mem::take(&mut writer.borrow_mut().set_aside);
        let notices = set_aside.into_iter().map(|it| it.message());
        (notices.chain(BrowserStorage.warning(saved))).for_each(|it| notify.emit(it));
    }));
    let (after_render, on_unmount) = (save.clone(), save.clone());
    use_effect(move || after_render.emit(()));
    // After a slow render Yew defers effects, and the player may leave the page before they run.
    use_effect_with((), move |()| move || on_unmount.emit(()));
    use_event(Source::Window, &["pagehide"], save.reform(|_| ()));

    let read = use_latest(Callback::from(move |change| {
        // Save first, or the load would overwrite a move whose effect has not run yet.
        save.emit(());
        let key = match &change {
            Change::Key(key) => Some(key.as_str()),
            Change::Anything => None,
        };
        let stored = saver.borrow_mut().load(&BrowserStorage, key);
        on_read.emit((stored, key.is_some()));
    }));
    let on_event = read.clone();
    let on_event = move |event| {
        storage::change(&event)
            .into_iter()
            .for_each(|it| on_event.emit(it))
    };
    use_event(Source::Window, storage::EVENTS, on_event.into());
    use_latest(read.reform(|()| Change::Anything))
}
