//! The store's context. Components read the store and dispatch to it through [`use_store`].

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::hooks::{Source, use_event};
use super::platform::{BrowserStorage, audio, clock, document, input, language, speech, storage};
use super::saving::use_saving;
use crate::deck::Deck;
use crate::messages::message;
use crate::profile::{Profile, Records, Theme};
use crate::rules::sleuth::Variant;
use crate::store::{Action, Now, Saver, Setting, State};

impl Reducible for State {
    /// An action, and the time.
    type Action = (Action, Now);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        State::reduce(&self, action, now).map_or(self, Rc::new)
    }
}

/// The current state, and the methods that dispatch actions.
#[derive(Clone, PartialEq)]
pub struct Store(UseReducerHandle<State>);

#[hook]
pub fn use_store() -> Store {
    use_context().expect("every page should be inside the StoreProvider")
}

impl Store {
    pub fn dispatch(&self, action: Action) {
        self.dispatcher().emit(action);
    }

    pub fn dispatcher(&self) -> Callback<Action> {
        let dispatcher = self.0.dispatcher();
        Callback::from(move |action| {
            let (millis, today) = (clock::now(), clock::today());
            dispatcher.dispatch((action, Now { millis, today }));
        })
    }

    /// A callback that turns its input into an action.
    pub fn on<T>(&self, action: impl Fn(T) -> Action + 'static) -> Callback<T> {
        self.dispatcher().reform(action)
    }

    /// A callback that turns its input into a setting.
    pub fn on_setting<T>(&self, setting: impl Fn(T) -> Setting + 'static) -> Callback<T> {
        self.on(move |input| Action::Set(setting(input)))
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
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
        let mut profile = saver.borrow_mut().load(&BrowserStorage, None);
        if let Some(tag) = language::asked() {
            Rc::make_mut(&mut profile.settings).language = Some(tag);
        }
        State::new(deck.clone(), profile)
    });
    let store = Store(state);
    let latest = store.clone();
    use_saving(
        saver,
        Callback::from(move |()| latest.profile()),
        store.on(Action::SyncFromStorage),
        store.on(Action::Warn),
    );
    use_result_check(&store);
    use_preferences(&store);
    use_visibility(&store);
    use_presses(&store);
    html! { <ContextProvider<Store> context={store}>{children.clone()}</ContextProvider<Store>> }
}

/// Warns of each result that storage has refused, even if an earlier warning has been dismissed.
/// Effects run in order, so this must come after `use_saving`.
#[hook]
fn use_result_check(store: &Store) {
    let notify = store.on(Action::Notify);
    use_effect_with(store.last_result.as_ref().map(|it| it.id), move |result| {
        if result.is_some() && BrowserStorage.is_only_in_memory(Records::KEY) {
            notify.emit(message!("storage-result-not-stored"));
        }
    });
}

/// Gives the browser what it needs to know of the state.
#[hook]
fn use_preferences(state: &State) {
    use_effect_with(state.settings.theme, |&theme| {
        let name = match theme {
            Theme::System => None,
            Theme::Light => Some("light"),
            Theme::Dark => Some("dark"),
        };
        document::set_theme(name.unwrap_or("system"));
        storage::set_for_scripts("theme", name);
    });
    use_effect_with(state.settings.language.clone(), |tag| {
        storage::set_for_scripts("language", tag.as_deref());
    });
    use_effect_with(state.settings.read_aloud, |&is_on| {
        _ = is_on.then(speech::prepare)
    });
    use_effect_with(state.chosen_deck().is_some(), |&has_deck| {
        storage::set_for_scripts("deck", has_deck.then_some("other"));
    });
    use_effect_with(state.latest_variant(), |&variant| {
        let name = (variant != Variant::Classic).then(|| variant.key());
        storage::set_for_scripts("game", name);
    });
    // Firefox shows a permission prompt, so wait until there is a result to keep.
    use_effect_with(state.last_result.is_some(), |&has_result| {
        if has_result {
            BrowserStorage.ask_to_persist();
        }
    });
}

/// Tells the store when the player leaves this tab or returns.
#[hook]
fn use_visibility(store: &Store) {
    let report = store.on(|()| Action::TabHidden(document::is_hidden()));
    let on_change = report.reform(|_| ());
    use_effect_with((), move |()| report.emit(()));
    use_event(Source::Document, &["visibilitychange"], on_change);
}

/// Sees every press before any control does.
#[hook]
fn use_presses(store: &Store) {
    let store = store.clone();
    let on_press = move |event| {
        input::ignore_accidental_clicks(&event);
        if store.following {
            store.dispatch(Action::Following(false));
        }
        // Audio takes a moment to start, so start it while the finger is still down.
        if store.settings.sound {
            audio::wake();
        }
    };
    use_event(Source::Document, input::EVENTS, on_press.into());
}
