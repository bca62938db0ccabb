//! What follows from the store's state, in the same way for every game: saving it, and
//! announcing and sounding it.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::hooks::{Source, use_event, use_latest};
use super::platform::audio::{self, Tone};
use super::platform::storage::{self, Change};
use super::platform::{BrowserStorage, announcer, document, input, memory};
use crate::store::{Action, GameState, Saver, Shared, SharedAction, State};

/// What a game says and sounds.
pub trait Voice: GameState {
    /// The game speaks each time that this changes.
    type Moment: PartialEq + 'static;

    fn moment(&self) -> Self::Moment;

    /// For a screen reader.
    fn announcement(&self, shared: &Shared) -> Option<String>;

    fn tones(&self) -> Vec<Tone>;

    /// Whether the next player must not be able to read back what the last one was told.
    fn is_changing_hands(&self) -> bool {
        false
    }
}

#[hook]
pub fn use_voice<G: Voice>(state: &State<G>) {
    let (state, moment) = (state.clone(), state.game.moment());
    use_effect_with(moment, move |_| {
        if state.game.is_changing_hands() {
            announcer::clear();
        }
        if state.played_here {
            if let Some(text) = state.game.announcement(&state.shared) {
                announcer::announce(&text);
            }
            if state.shared.settings.sound {
                audio::play(&state.game.tones());
            }
        }
    });
}

/// The actions that bring the store up to date with what is under this key, or with everything.
pub fn load<G: GameState>(saver: &mut Saver<G>, key: Option<&str>) -> Vec<Action<G>> {
    let (saved, set_aside) = saver.load(&BrowserStorage, key);
    let notices = set_aside
        .iter()
        .map(|it| SharedAction::Notify(it.message()));
    let notices = notices.map(Action::Shared);
    let loaded = match key {
        Some(_) => Action::Followed(saved),
        None => Action::Loaded(saved),
    };
    notices.chain([loaded]).collect()
}

/// Writes each change to storage, and reads what other tabs write. The callback reads all again.
#[hook]
pub fn use_saving<G: GameState>(
    state: &UseReducerHandle<State<G>>,
    dispatch: &Callback<Action<G>>,
    saver: Rc<RefCell<Saver<G>>>,
) -> Callback<()> {
    let save = {
        let (state, dispatch, saver) = (state.clone(), dispatch.clone(), saver.clone());
        move || {
            // The handle gives the state as it is now, not as it was drawn, so this can never
            // write an older state over what another tab has since stored.
            let saved = saver.borrow_mut().save(&state, &BrowserStorage);
            if saved.is_ok() {
                BrowserStorage.retry_writes();
            }
            if let Some(warning) = BrowserStorage.warning(saved) {
                dispatch.emit(Action::Shared(SharedAction::Notify(warning)));
            }
        }
    };
    use_effect(save.clone());
    // After a slow render Yew puts effects off, and the page may be left before they run.
    let save_now = save.clone();
    use_event(Source::Window, &["pagehide"], (move |_| save_now()).into());
    // Firefox asks the player, so this waits until there is a result to keep.
    use_effect_with(state.last_result.is_some(), |&has_result| {
        if has_result {
            BrowserStorage.ask_to_persist();
        }
    });

    let dispatch = dispatch.clone();
    let reload = move |key: Option<&str>| {
        // A move whose effect has yet to run must not be lost to what is read.
        save();
        let actions = load(&mut saver.borrow_mut(), key);
        actions.into_iter().for_each(|action| dispatch.emit(action));
    };
    let reload_all = reload.clone();
    let changed = move |event| match storage::change(&event) {
        Some(Change::Key(key)) => reload(Some(&key)),
        Some(Change::Anything) => reload(None),
        None => {}
    };
    use_event(Source::Window, storage::EVENTS, changed.into());
    use_latest(Callback::from(move |()| reload_all(None)))
}

/// Keeps the page and the store in step on the theme, the audio and the player's attention.
#[hook]
pub fn use_page_events(shared: &Shared, dispatch: Callback<SharedAction>) {
    let (settings, following) = (&shared.settings, shared.following);
    use_effect_with(settings.theme, |&theme| document::set_theme(theme));
    let to_store = dispatch.clone();
    let shown_or_hidden = move |_| {
        to_store.emit(SharedAction::TabHidden(document::is_hidden()));
        to_store.emit(SharedAction::StopFollowing);
    };
    use_event(
        Source::Document,
        &["visibilitychange"],
        shown_or_hidden.into(),
    );
    use_event(
        Source::Window,
        &["pagehide", "pageshow"],
        memory::follow_page.into(),
    );

    let sound = settings.sound;
    let pressed = move |event| {
        input::ignore_slips(&event);
        if following {
            dispatch.emit(SharedAction::StopFollowing);
        }
        if sound {
            audio::wake();
        }
    };
    // Audio takes a moment to set up, which is best spent while the finger is still down.
    use_event(Source::Document, input::EVENTS, pressed.into());
}
