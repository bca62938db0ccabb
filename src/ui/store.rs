//! The store's context. Components read the store and dispatch to it through [`use_store`].

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::hooks::{Source, use_change, use_event};
use super::platform::{BrowserStorage, audio, clock, document, input, storage};
use super::route::use_here;
use super::saving::use_saving;
use crate::deck::Deck;
use crate::profile::Profile;
use crate::rules::sleuth::Variant;
use crate::store::{Action, Saver, Setting, State};

impl Reducible for State {
    /// An action, and the time.
    type Action = (Action, u64);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        State::reduce(&self, action, now).map_or(self, Rc::new)
    }
}

/// The current state, and the methods that dispatch actions.
#[derive(Clone, PartialEq)]
pub struct Store {
    state: UseReducerHandle<State>,
    reload: Callback<()>,
}

#[hook]
pub fn use_store() -> Store {
    use_context().expect("every page should be inside the StoreProvider")
}

impl Store {
    pub fn dispatch(&self, action: Action) {
        self.state.dispatch((action, clock::now()));
    }

    /// A callback that turns its input into an action.
    pub fn on<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        timed(&self.state).reform(action)
    }

    /// A callback that turns its input into a setting.
    pub fn on_setting<T>(&self, setting: impl Fn(T) -> Setting + 'static) -> Callback<T> {
        self.on(move |input| Action::Set(setting(input)))
    }

    /// Reads storage again, after an import or an erasure has changed it.
    pub fn reload(&self) {
        self.reload.emit(());
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

/// Dispatches each action with the time.
fn timed(state: &UseReducerHandle<State>) -> Callback<Action> {
    let dispatcher = state.dispatcher().to_callback();
    dispatcher.reform(|action| (action, clock::now()))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: Rc<Deck>,
    pub children: Html,
}

#[component]
pub fn StoreProvider(Props { deck, children }: &Props) -> Html {
    let saver = use_mut_ref(Saver::<Profile>::default);
    let state = use_reducer(|| {
        let profile = saver.borrow_mut().load(&BrowserStorage, None);
        State::new(deck.clone(), profile)
    });
    let (latest, dispatch) = (state.clone(), timed(&state));
    let reload = use_saving(
        saver,
        Callback::from(move |()| latest.profile()),
        dispatch.reform(|(profile, is_live)| Action::SyncFromStorage { profile, is_live }),
        dispatch.reform(Action::Notify),
    );
    // Firefox shows a permission prompt, so wait until there is a result to keep.
    use_effect_with(state.last_result.is_some(), |&has_result| {
        if has_result {
            BrowserStorage.ask_to_persist();
        }
    });
    use_effect_with(state.settings.theme, |&theme| document::set_theme(theme));
    use_effect_with(state.games.latest_variant(), |&variant| {
        storage::set_hint(
            "game",
            (variant != Variant::Classic).then(|| variant.name()),
        );
    });

    let store = Store { state, reload };
    use_attention(&store);
    html! { <ContextProvider<Store> context={store}>{children.clone()}</ContextProvider<Store>> }
}

/// Tells the store when the player leaves this tab or returns, and filters out accidental presses.
#[hook]
fn use_attention(store: &Store) {
    let report_visibility = store.on(|()| Action::TabHidden(document::is_hidden()));
    let stop_following = store.on(|()| Action::Following(false));
    let (report, stop) = (report_visibility.clone(), stop_following.clone());
    use_effect_with((), move |()| report.emit(()));
    let here = use_here();
    use_change(here, move || stop.emit(()));
    let stop = stop_following.clone();
    let on_visibility = move |_| {
        report_visibility.emit(());
        stop.emit(());
    };
    use_event(
        Source::Document,
        &["visibilitychange"],
        on_visibility.into(),
    );

    let (following, sound) = (store.following, store.settings.sound);
    let on_press = move |event| {
        input::ignore_accidental_clicks(&event);
        if following {
            stop_following.emit(());
        }
        // Audio takes a moment to start, so start it while the finger is still down.
        if sound {
            audio::wake();
        }
    };
    use_event(Source::Document, input::EVENTS, on_press.into());
}
