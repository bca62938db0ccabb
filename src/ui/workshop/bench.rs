//! The workshop's state, and every way to change it.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::profile::{Document, Draft, DraftCard, Removal, Removed, Workshop};
use crate::ui::hooks::{Source, use_event};
use crate::ui::platform::{Browser, page, random};
use crate::ui::store::{Store, use_store};

#[derive(Clone, PartialEq)]
pub struct State {
    pub workshop: Rc<Workshop>,
    /// Which of the open deck's cards is in the form.
    selected: usize,
    removed: Vec<Rc<Removed>>,
}

pub enum Change {
    Stored(Workshop),
    Selected(usize),
    Removed(Removed),
    Restored,
}

impl Reducible for State {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match change {
            Change::Stored(workshop) => next.workshop = Rc::new(workshop),
            Change::Selected(card) => next.selected = card,
            Change::Removed(removed) => next.removed.push(Rc::new(removed)),
            Change::Restored => _ = next.removed.pop(),
        }
        Rc::new(next)
    }
}

#[derive(Clone, PartialEq)]
pub struct Bench {
    pub store: Store,
    state: UseReducerHandle<State>,
}

impl Deref for Bench {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

#[hook]
pub fn use_bench() -> Bench {
    let store = use_store();
    let state = use_reducer(|| State {
        workshop: Rc::new(store.load()),
        selected: 0,
        removed: Vec::new(),
    });
    let bench = Bench { store, state };
    use_event(
        Source::Window,
        &["storage"],
        bench.callback(|bench, event| {
            if Browser.changed(&event, Workshop::KEY) {
                let open = bench.open_id();
                bench.state.dispatch(Change::Stored(Workshop {
                    open,
                    ..bench.store.load()
                }));
            }
        }),
    );
    // Many buttons here remove or disable themselves.
    use_effect_with(bench.removed.len(), |&removed| {
        if removed > 0 {
            page::rescue_focus(".undo button");
        }
    });
    bench
}

impl Bench {
    pub fn callback<T>(&self, react: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let bench = self.clone();
        Callback::from(move |input| react(&bench, input))
    }

    /// A callback that changes the open deck.
    pub fn editing<T>(&self, change: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
        self.callback(move |bench, input| bench.edit(|draft| change(draft, input)))
    }

    /// A callback that changes the card in the form.
    pub fn editing_card<T>(&self, change: impl Fn(&mut DraftCard, T) + 'static) -> Callback<T> {
        let selected = self.selected();
        self.editing(move |draft, input| {
            if let Some(card) = draft.cards.get_mut(selected) {
                change(card, input);
            }
        })
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.workshop.on_bench().map(|(_, draft)| draft)
    }

    pub fn selected(&self) -> usize {
        self.selected.min(
            self.draft()
                .map_or(0, |draft| draft.cards.len().saturating_sub(1)),
        )
    }

    pub fn select(&self, card: usize) {
        self.state.dispatch(Change::Selected(card));
    }

    pub fn open(&self, position: usize) {
        let id = self.workshop.drafts.get(position).map(|(id, _)| *id);
        self.change(|workshop| workshop.open = id);
        self.select(0);
    }

    pub fn add(&self, draft: Draft) {
        self.change(|workshop| workshop.add(random(), draft));
        self.select(0);
    }

    pub fn edit(&self, change: impl FnOnce(&mut Draft)) {
        self.change(|workshop| _ = workshop.open_mut().map(change));
    }

    pub fn remove(&self, what: Removal) {
        self.change(|workshop| {
            if let Some(removed) = workshop.remove(what) {
                self.state.dispatch(Change::Removed(removed));
            }
        });
    }

    pub fn last_removed(&self) -> Option<&str> {
        self.removed.last().map(|removed| removed.name.as_str())
    }

    pub fn undo(&self) {
        if let Some(removed) = self.removed.last() {
            self.change(|workshop| workshop.restore(removed));
            self.state.dispatch(Change::Restored);
            page::focus(".fields select");
        }
    }

    fn open_id(&self) -> Option<u64> {
        self.workshop.on_bench().map(|(id, _)| *id)
    }

    /// Another tab may have opened another deck, so this tab's choice is put back first.
    fn change(&self, change: impl FnOnce(&mut Workshop)) {
        let stored = self.store.edit(|workshop: &mut Workshop| {
            workshop.open = self.open_id();
            change(workshop);
        });
        self.state.dispatch(Change::Stored(stored));
    }
}
