//! The workshop's ways of acting on the store.

use yew::prelude::*;

use crate::profile::{Draft, DraftCard, Removal};
use crate::store::Shared;
use crate::store::workshop::{Action, WorkshopState};
use crate::ui::effects::Voice;
use crate::ui::platform::audio::Tone;
use crate::ui::store::GameHandle;

pub type WorkshopHandle = GameHandle<WorkshopState>;

impl WorkshopHandle {
    /// A callback that changes the open deck.
    pub fn editing<T: 'static>(
        &self,
        edit: impl Fn(&mut Draft, T) + Copy + 'static,
    ) -> Callback<T> {
        self.on(move |input| Action::Edit(Box::new(move |draft| edit(draft, input))))
    }

    /// A callback that changes the card in the form.
    pub fn editing_card<T: 'static>(
        &self,
        edit: impl Fn(&mut DraftCard, T) + Copy + 'static,
    ) -> Callback<T> {
        let selected = self.selected();
        self.editing(move |draft, input| {
            if let Some(card) = draft.cards.get_mut(selected) {
                edit(card, input);
            }
        })
    }

    pub fn removing(&self, what: Removal) -> Callback<MouseEvent> {
        self.on(move |_| Action::Remove(what))
    }
}

/// The workshop is silent, and its news is in status regions of its own.
impl Voice for WorkshopState {
    type Moment = ();

    fn moment(&self) {}

    fn announcement(&self, _: &Shared) -> Option<String> {
        None
    }

    fn tones(&self) -> Vec<Tone> {
        Vec::new()
    }
}
