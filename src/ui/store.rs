//! What every page shares, and the way to and from storage.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::app::Site;
use super::hooks::{Source, use_event};
use super::platform::audio::{self, Tone};
use super::platform::{Browser, page};
use crate::profile::{self, Document, Records, SetAside, Settings};

const NOT_SAVING: &str = "This browser’s storage is blocked or full. \
    You can play on, but progress will last only until you leave the page.";

#[derive(Clone, PartialEq)]
pub struct Shared {
    pub site: Site,
    pub settings: Rc<Settings>,
    pub records: Rc<Records>,
    pub notices: Vec<String>,
    open_modals: usize,
    tab_hidden: bool,
}

pub enum Change {
    Settings(Settings),
    Records(Records),
    Notice(String),
    NoticesRead,
    ModalOpened,
    ModalClosed,
    TabHidden(bool),
}

impl Reducible for Shared {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match change {
            Change::Settings(settings) => next.settings = Rc::new(settings),
            Change::Records(records) => next.records = Rc::new(records),
            Change::Notice(notice) => next.notices.push(notice),
            Change::NoticesRead => next.notices.clear(),
            Change::ModalOpened => next.open_modals += 1,
            Change::ModalClosed => next.open_modals = next.open_modals.saturating_sub(1),
            Change::TabHidden(hidden) => next.tab_hidden = hidden,
        }
        Rc::new(next)
    }
}

#[derive(Clone, PartialEq)]
pub struct Store(UseReducerHandle<Shared>);

impl Deref for Store {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Store {
    pub fn dispatch(&self, change: Change) {
        self.0.dispatch(change);
    }

    /// Whether the player is looking elsewhere, so that no game should move.
    pub fn paused(&self) -> bool {
        self.open_modals > 0 || self.tab_hidden
    }

    pub fn sound(&self, tones: &[Tone]) {
        if self.settings.sound {
            audio::play(tones);
        }
    }

    pub fn load<T: Document>(&self) -> T {
        let (document, set_aside) = profile::load(&Browser);
        if let Some(set_aside) = set_aside {
            self.dispatch(Change::Notice(set_aside.message()));
        }
        document
    }

    pub fn save<T: Document>(&self, document: &T) {
        self.check_saved(profile::save(&Browser, document));
    }

    /// Tells the player, once, that what they do is not being kept.
    pub fn check_saved(&self, lasting: bool) {
        if !lasting && Browser.is_first_failure() {
            self.dispatch(Change::Notice(NOT_SAVING.to_owned()));
        }
    }

    /// Changes a document as it is stored now, not as this tab last saw it.
    pub fn edit<T: Document>(&self, change: impl FnOnce(&mut T)) -> T {
        let mut document = self.load();
        change(&mut document);
        self.save(&document);
        document
    }

    pub fn edit_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.dispatch(Change::Settings(self.edit(change)));
    }

    pub fn edit_records(&self, change: impl FnOnce(&mut Records)) {
        self.dispatch(Change::Records(self.edit(change)));
    }

    /// A callback that puts its input into the settings.
    pub fn setting<T: 'static>(&self, change: fn(&mut Settings, T)) -> Callback<T> {
        let store = self.clone();
        Callback::from(move |input| store.edit_settings(|settings| change(settings, input)))
    }

    /// Catches up with what an import or another tab has stored.
    pub fn refresh(&self) {
        self.dispatch(Change::Settings(self.load()));
        self.dispatch(Change::Records(self.load()));
    }
}

#[hook]
pub fn use_store() -> Store {
    use_context().expect("every page should be inside the StoreProvider")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub site: Site,
    pub children: Html,
}

#[component]
pub fn StoreProvider(props: &Props) -> Html {
    let store = Store(use_reducer(|| {
        let (settings, first) = profile::load(&Browser);
        let (records, second) = profile::load(&Browser);
        Shared {
            site: props.site.clone(),
            settings: Rc::new(settings),
            records: Rc::new(records),
            notices: first
                .into_iter()
                .chain(second)
                .map(SetAside::message)
                .collect(),
            open_modals: 0,
            tab_hidden: page::is_hidden(),
        }
    }));
    use_effect_with(store.settings.theme, |&theme| page::set_theme(theme));

    let with_store = |react: fn(&Store, Event)| {
        let store = store.clone();
        Callback::from(move |event| react(&store, event))
    };
    use_event(
        Source::Window,
        &["storage"],
        with_store(|store, event| {
            if [Settings::KEY, Records::KEY]
                .iter()
                .any(|key| Browser.changed(&event, key))
            {
                store.refresh();
            }
        }),
    );
    use_event(
        Source::Document,
        &["visibilitychange"],
        with_store(|store, _| {
            store.dispatch(Change::TabHidden(page::is_hidden()));
        }),
    );
    use_event(
        Source::Document,
        // Audio takes a moment to set up, which is best spent while the finger is still down.
        &["pointerdown", "click", "keydown"],
        with_store(|store, event| {
            page::ignore_repeats(&event);
            if store.settings.sound {
                audio::wake();
            }
        }),
    );

    html! { <ContextProvider<Store> context={store}>{props.children.clone()}</ContextProvider<Store>> }
}
