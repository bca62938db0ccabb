//! Timers, events and dialogs, each tied to the life of a component.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// Calls back once after `wait` milliseconds. There is never more than one timer: it starts again
/// when `moment` or `wait` changes, and is cancelled with the component.
#[hook]
pub fn use_timer<M: PartialEq + 'static>(moment: M, wait: Option<u32>, done: Callback<()>) {
    use_effect_with((moment, wait), move |&(_, wait)| {
        let timer = wait.map(|wait| Timeout::new(wait, move || done.emit(())));
        move || drop(timer)
    });
}

/// Whether `moment` has only just changed, so that a press was probably meant for the old content.
/// Markup passes this on as `data-settling`, using [`flag`].
#[hook]
pub fn use_settling<M: Clone + PartialEq + 'static>(moment: M) -> bool {
    /// About the time that it takes to see a change and stop a finger, in milliseconds.
    const SETTLING: u32 = 450;

    let settled = use_state(|| moment.clone());
    let (settling, latest) = (*settled != moment, moment.clone());
    let settle = Callback::from(move |()| settled.set(latest.clone()));
    use_timer(moment, settling.then_some(SETTLING), settle);
    settling
}

/// The value for a boolean HTML attribute, which is either present or absent.
pub fn flag(present: bool) -> Option<&'static str> {
    present.then_some("")
}

#[derive(Clone, Copy)]
pub enum Source {
    Window,
    Document,
}

/// Listens for these events in the capture phase, for as long as the component is mounted.
#[hook]
pub fn use_event(source: Source, names: &'static [&'static str], on_event: Callback<Event>) {
    let on_event = use_latest(on_event);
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
            let on_event = on_event.clone();
            EventListener::new_with_options(&target, name, options, move |event| {
                on_event.emit(event.clone());
            })
        };
        let listeners: Vec<EventListener> = names.iter().map(listen).collect();
        move || drop(listeners)
    });
}

/// A callback whose identity is stable across renders, and which calls the latest `callback`.
#[hook]
pub fn use_latest<T: 'static>(callback: Callback<T>) -> Callback<T> {
    let latest = use_mut_ref(Callback::noop);
    *latest.borrow_mut() = callback;
    use_callback((), move |input, ()| {
        let callback = latest.borrow().clone();
        callback.emit(input);
    })
}

/// Runs after each render in which `value` has changed, but not after the first.
#[hook]
pub fn use_change<T, F>(value: T, changed: F)
where
    T: PartialEq + 'static,
    F: FnOnce() + 'static,
{
    let first = use_mut_ref(|| true);
    use_effect_with(value, move |_| {
        if !first.replace(false) {
            changed();
        }
    });
}

/// How often the network has come back. In a download's key, it makes a failed download try again.
#[hook]
pub fn use_reconnections() -> u32 {
    let count = use_state(|| 0);
    let on_online = updating(&count, |count, _| *count += 1);
    use_event(Source::Window, &["online"], on_online);
    *count
}

/// A callback that makes one change to a copy of the state, and then sets it.
pub fn updating<S: Clone + 'static, T>(
    state: &UseStateHandle<S>,
    change: impl Fn(&mut S, T) + 'static,
) -> Callback<T> {
    let state = state.clone();
    Callback::from(move |input| {
        let mut next = (*state).clone();
        change(&mut next, input);
        state.set(next);
    })
}

/// Which of a component's dialogs is open, if any.
#[derive(Clone)]
pub struct DialogHandle<T>(UseStateHandle<Option<T>>);

#[hook]
pub fn use_dialog<T: 'static>() -> DialogHandle<T> {
    DialogHandle(use_state(|| None))
}

impl<T: Copy + 'static> DialogHandle<T> {
    pub fn current(&self) -> Option<T> {
        *self.0
    }

    pub fn open(&self, dialog: T) {
        self.0.set(Some(dialog));
    }

    pub fn opener<E>(&self, dialog: T) -> Callback<E> {
        let state = self.0.setter();
        Callback::from(move |_| state.set(Some(dialog)))
    }

    pub fn closer<E>(&self) -> Callback<E> {
        let state = self.0.setter();
        Callback::from(move |_| state.set(None))
    }
}

/// The result of `load` for this key, once it is ready. It is never an earlier key's result. With
/// no key there is nothing to load, and so no second render.
#[hook]
pub fn use_loaded<K, T, F, L>(key: Option<K>, load: L) -> Option<T>
where
    K: Clone + PartialEq + 'static,
    T: Clone + 'static,
    F: Future<Output = T> + 'static,
    L: FnOnce(K) -> F + 'static,
{
    let answer = use_state(|| None);
    let (setter, has_answer) = (answer.setter(), answer.is_some());
    use_effect_with(key.clone(), move |key| {
        // The same key may come again, and a failure must then be tried afresh.
        if has_answer {
            setter.set(None);
        }
        let wanted = Rc::new(Cell::new(true));
        let still_wanted = wanted.clone();
        if let Some(key) = key.clone() {
            spawn_local(async move {
                let loaded = load(key.clone()).await;
                if still_wanted.get() {
                    setter.set(Some((key, loaded)));
                }
            });
        }
        move || wanted.set(false)
    });
    let answer = answer
        .as_ref()
        .filter(|(asked, _)| Some(asked) == key.as_ref());
    answer.map(|(_, loaded)| loaded.clone())
}
