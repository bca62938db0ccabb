//! How a game meets the outside world: its state, its timers, its keys and its result.

use std::ops::Deref;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::platform::{clock, page};
use super::store::{Store, use_store};
use crate::profile::{Document, Entry, Records};
use crate::rules::Playable;

/// A game, and a count of its changes that effects and timers can depend on.
struct Playing<G> {
    game: G,
    beat: u32,
}

enum Step<G: Playable> {
    Act(G::Action),
    Replace(G),
}

impl<G: Playable> Reducible for Playing<G> {
    type Action = Step<G>;

    fn reduce(self: Rc<Self>, step: Step<G>) -> Rc<Self> {
        let game = match step {
            Step::Replace(game) => game,
            Step::Act(action) => {
                let mut game = self.game.clone();
                if game.apply(action).is_err() {
                    return self;
                }
                game
            }
        };
        Rc::new(Self {
            game,
            beat: self.beat.wrapping_add(1),
        })
    }
}

#[derive(Clone)]
pub struct GameHandle<G: Playable>(UseReducerHandle<Playing<G>>);

impl<G: Playable> Deref for GameHandle<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.0.game
    }
}

impl<G: Playable + 'static> GameHandle<G> {
    /// Goes up by one with each accepted action.
    pub fn beat(&self) -> u32 {
        self.0.beat
    }

    pub fn act(&self, action: G::Action) {
        self.0.dispatch(Step::Act(action));
    }

    pub fn replace(&self, game: G) {
        self.0.dispatch(Step::Replace(game));
    }

    /// A callback that turns its input into an action.
    pub fn on<T>(&self, action: impl Fn(T) -> G::Action + 'static) -> Callback<T> {
        let handle = self.clone();
        Callback::from(move |input| handle.act(action(input)))
    }
}

/// Holds a game, and runs `changed` at the start and after every accepted action.
#[hook]
pub fn use_game<G, I, C>(initial: I, changed: C) -> GameHandle<G>
where
    G: Playable + 'static,
    I: FnOnce() -> G,
    C: FnOnce(&Store, &GameHandle<G>) + 'static,
{
    let store = use_store();
    let handle = GameHandle(use_reducer(|| Playing {
        game: initial(),
        beat: 0,
    }));
    let game = handle.clone();
    use_effect_with(handle.beat(), move |_| changed(&store, &game));
    handle
}

/// Holds a game that is its own saved document.
#[hook]
pub fn use_saved_game<G>() -> GameHandle<G>
where
    G: Playable + Document + 'static,
{
    let store = use_store();
    use_game(
        || store.load(),
        |store, game: &GameHandle<G>| {
            if game.beat() > 0 {
                store.save::<G>(game);
            }
        },
    )
}

/// Calls back once after `wait` milliseconds. There is never more than one timer: it starts again
/// when `beat` or `wait` changes, and is cancelled with the component.
#[hook]
pub fn use_timer<B: PartialEq + 'static>(beat: B, wait: Option<u32>, done: Callback<()>) {
    use_effect_with((beat, wait), move |&(_, wait)| {
        let timer = wait.map(|wait| Timeout::new(wait, move || done.emit(())));
        move || drop(timer)
    });
}

#[derive(Clone, Copy)]
pub enum Source {
    Window,
    Document,
}

/// Hears these events, before any element does, for as long as the component lives.
#[hook]
pub fn use_event(source: Source, names: &'static [&'static str], heard: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    *latest.borrow_mut() = heard;
    use_effect_with((), move |()| {
        let target: web_sys::EventTarget = match source {
            Source::Window => gloo::utils::window().into(),
            Source::Document => gloo::utils::document().into(),
        };
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        let listen = |&name: &&'static str| {
            let latest = latest.clone();
            EventListener::new_with_options(&target, name, options, move |event| {
                let heard = latest.borrow().clone();
                heard.emit(event.clone());
            })
        };
        let listeners: Vec<EventListener> = names.iter().map(listen).collect();
        move || drop(listeners)
    });
}

/// Hears these keys, unless they are switched off, held down, or meant for something else.
#[hook]
pub fn use_shortcuts(keys: &'static str, pressed: Callback<char>) {
    let store = use_store();
    let listening = store.settings.shortcuts && !store.paused();
    let heard = move |event: Event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|_| listening) else {
            return;
        };
        let modified = key.ctrl_key() || key.alt_key() || key.meta_key();
        if let [letter] = key.key().as_bytes()
            && keys.contains(char::from(letter.to_ascii_lowercase()))
            && !(modified || key.repeat() || page::is_typing(&event))
        {
            // Otherwise a focused drop-down list would take the letter as a choice.
            event.prevent_default();
            pressed.emit(letter.to_ascii_lowercase().into());
        }
    };
    use_event(Source::Document, &["keydown"], heard.into());
}

/// Counts a finished game, stamped with the time. The records ignore one that they have seen.
#[hook]
pub fn use_result(entry: Option<Entry>) {
    let store = use_store();
    use_effect_with(entry, move |entry| {
        if let Some(entry) = entry.clone() {
            let entry = Entry {
                at: clock::now(),
                ..entry
            };
            // Storage has no lock, so two tabs that finish together can each miss the other's
            // write. Each looks again a moment later, at a time of its own.
            let again = 300 + (entry.id % 900) as u32;
            store.edit_records(|records| records.record(entry.clone()));
            let look_again = move || {
                if !store.load::<Records>().is_erased() {
                    store.edit_records(|records| records.record(entry));
                }
            };
            Timeout::new(again, look_again).forget();
        }
    });
}

/// Something that is chosen or not, such as which dialog is open.
#[derive(Clone)]
pub struct Choice<T>(UseStateHandle<Option<T>>);

impl<T: Clone + 'static> Choice<T> {
    pub fn get(&self) -> Option<T> {
        (*self.0).clone()
    }

    pub fn set(&self, value: Option<T>) {
        self.0.set(value);
    }

    pub fn choose<E>(&self, value: T) -> Callback<E> {
        let state = self.0.clone();
        Callback::from(move |_| state.set(Some(value.clone())))
    }

    pub fn clear<E>(&self) -> Callback<E> {
        let state = self.0.clone();
        Callback::from(move |_| state.set(None))
    }
}

#[hook]
pub fn use_choice<T: 'static>() -> Choice<T> {
    Choice(use_state(|| None))
}
