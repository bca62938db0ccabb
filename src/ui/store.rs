//! The one store, behind a context. Components read it and dispatch to it through two hooks:
//! [`use_game`] for the game, and [`use_store`] for what is the same in every game.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::effects::{Voice, load, use_page_events, use_saving, use_voice};
use super::hooks::use_latest;
use super::platform::{clock, document};
use crate::store::{Action, GameState, Saver, Setting, Shared, SharedAction, State};

impl<G: GameState> Reducible for State<G> {
    type Action = (Action<G>, u64);

    fn reduce(self: Rc<Self>, (action, now): Self::Action) -> Rc<Self> {
        State::reduce(&self, action, now).map_or(self, Rc::new)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props<G: GameState> {
    /// The game as it is before anything has been read from storage.
    pub game: G,
    pub children: Html,
}

#[component]
pub fn StoreProvider<G: Voice>(props: &Props<G>) -> Html {
    let saver = use_mut_ref(Saver::default);
    let state = use_reducer(|| {
        let mut actions = load(&mut saver.borrow_mut(), None);
        actions.push(Action::Shared(SharedAction::TabHidden(
            document::is_hidden(),
        )));
        let start = State::new(props.game.clone());
        let reduce = |state: State<G>, action| State::reduce(&state, action, 0).unwrap_or(state);
        actions.into_iter().fold(start, reduce)
    });
    let dispatcher = state.dispatcher();
    let dispatch = Callback::from(move |action| dispatcher.dispatch((action, clock::now())));

    // Saving comes first, so that a closing page hands on its memory with the last move in it.
    let reload = use_saving(&state, &dispatch, saver);
    use_page_events(&state.shared, dispatch.reform(Action::Shared));
    use_voice(&state);

    let game = GameHandle {
        game: state.game.clone(),
        dispatch: use_latest(dispatch.reform(Action::Game)),
    };
    let store = Store {
        shared: state.shared.clone(),
        dispatch: use_latest(dispatch.reform(Action::Shared)),
        reload,
    };
    // Two contexts over one state, so that a move does not redraw what shows only the settings.
    html! {
        <ContextProvider<Store> context={store}>
            <ContextProvider<GameHandle<G>> context={game}>
                {props.children.clone()}
            </ContextProvider<GameHandle<G>>>
        </ContextProvider<Store>>
    }
}

/// The game as it stands, and the way to act on it.
pub struct GameHandle<G: GameState> {
    game: Rc<G>,
    dispatch: Callback<G::Action>,
}

#[hook]
pub fn use_game<G: GameState>() -> GameHandle<G> {
    use_context().expect("every page should be inside its game's StoreProvider")
}

impl<G: GameState> GameHandle<G> {
    pub fn dispatch(&self, action: G::Action) {
        self.dispatch.emit(action);
    }

    /// A callback that turns its input into an action.
    pub fn on<T>(&self, action: impl Fn(T) -> G::Action + 'static) -> Callback<T> {
        self.dispatch.reform(action)
    }
}

// Deriving these two would ask the same of every action.
impl<G: GameState> Clone for GameHandle<G> {
    fn clone(&self) -> Self {
        let (game, dispatch) = (self.game.clone(), self.dispatch.clone());
        Self { game, dispatch }
    }
}

impl<G: GameState> PartialEq for GameHandle<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
    }
}

impl<G: GameState> Deref for GameHandle<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

/// The settings, records and notices as they stand, and the way to change them.
#[derive(Clone, PartialEq)]
pub struct Store {
    shared: Rc<Shared>,
    dispatch: Callback<SharedAction>,
    reload: Callback<()>,
}

#[hook]
pub fn use_store() -> Store {
    use_context().expect("every page should be inside a StoreProvider")
}

impl Store {
    pub fn dispatch(&self, action: SharedAction) {
        self.dispatch.emit(action);
    }

    /// A callback that turns its input into an action.
    pub fn on<T>(&self, action: impl Fn(T) -> SharedAction + 'static) -> Callback<T> {
        self.dispatch.reform(action)
    }

    /// A callback that turns its input into a setting.
    pub fn on_setting<T>(&self, setting: impl Fn(T) -> Setting + 'static) -> Callback<T> {
        self.on(move |input| SharedAction::Set(setting(input)))
    }

    /// Reads storage again, after an import or an erasure has changed it.
    pub fn reload(&self) {
        self.reload.emit(());
    }
}

impl Deref for Store {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.shared
    }
}
