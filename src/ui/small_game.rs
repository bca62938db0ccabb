//! Code shared by the three small games: each is saved, announced and put in a context.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::announce::{announce, use_own_commentary};
use super::hooks::{Source, use_change, use_event};
use super::page_state::{PageHandle, use_page_reducer};
use super::platform::BrowserStorage;
use super::platform::audio::Tone;
use super::saving::use_saving;
use super::store::use_store;
use crate::profile::Settings;
use crate::store::{Action, Saver, SmallGame, Synced};

/// A small game's announcements and sounds.
pub trait Announce {
    /// The game is announced each time that this value changes.
    type Moment: PartialEq + 'static;

    fn moment(&self) -> Self::Moment;

    /// The text to announce to screen readers.
    fn announcement(&self, settings: &Settings) -> Option<String>;

    fn tones(&self) -> Vec<Tone>;
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[component]
pub fn SmallGameProvider<G: SmallGame + Announce>(Props { children }: &Props) -> Html {
    let store = use_store();
    let saver = use_mut_ref(Saver::<G>::default);
    let state = use_state(|| saver.borrow_mut().load(&BrowserStorage, None));

    let shown = state.clone();
    let follow = store.on(|()| Action::Following(true));
    let on_read = move |Synced { value, is_live }: Synced<G>| {
        let has_moved = !value.has_same_moves(&shown);
        if has_moved || value.clock() > shown.clock() {
            shown.set(value);
        }
        if has_moved && is_live {
            follow.emit(());
        }
    };
    let (game, moves) = (state.clone(), saver.clone());
    let latest = Callback::from(move |()| moves.borrow().as_of_last_move(&game));
    use_saving(
        saver.clone(),
        latest,
        on_read.into(),
        store.on(Action::Warn),
    );
    use_saving_clock(saver, state.clone());

    use_own_commentary();
    let game = state.clone();
    use_change(game.moment(), move || {
        announce(&store, game.announcement(&store.settings), &game.tones());
    });
    let context = use_page_reducer(state);
    html! {
        <ContextProvider<PageHandle<G>> {context}>
            {children.clone()}
        </ContextProvider<PageHandle<G>>>
    }
}

/// Saves the game's clock when the player leaves the page or the tab.
#[hook]
fn use_saving_clock<G: SmallGame>(saver: Rc<RefCell<Saver<G>>>, game: UseStateHandle<G>) {
    // If storage is failing, the player was told when a move was saved.
    let save = Callback::from(move |()| _ = saver.borrow_mut().save_clock(&game, &BrowserStorage));
    use_event(
        Source::Window,
        &["pagehide", "visibilitychange"],
        save.reform(|_| ()),
    );
    use_effect_with((), move |()| move || save.emit(()));
}
