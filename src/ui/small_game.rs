//! Code shared by the three small games: each is saved, announced and put in a context.

use yew::prelude::*;

use super::announce::{announce, use_own_commentary};
use super::hooks::use_change;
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

    let (latest, shown) = (state.clone(), state.clone());
    let follow = store.on(|()| Action::Following(true));
    let on_read = move |Synced { value, is_live }: Synced<G>| {
        if !shown.is_saved_as(&value) {
            shown.set(value);
            if is_live {
                follow.emit(());
            }
        }
    };
    let latest = Callback::from(move |()| (*latest).clone());
    use_saving(saver, latest, on_read.into(), store.on(Action::Warn));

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
