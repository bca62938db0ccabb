mod growth;
mod links;
mod online;
mod other_games;
mod sleuth;
mod sleuth_tab;
mod together;
mod tries;
mod wits;

use super::*;
use crate::profile::tests::Memory;

/// A page that is open on some storage, with the saving effect run after each action.
struct Tab<'a, G: GameState> {
    state: State<G>,
    saver: Saver<G>,
    storage: &'a Memory,
    now: u64,
}

impl<'a, G: GameState> Tab<'a, G> {
    fn open(game: G, storage: &'a Memory) -> Self {
        let mut tab = Self {
            state: State::new(game),
            saver: Saver::default(),
            storage,
            now: 1000,
        };
        tab.reload(None);
        tab
    }

    /// Says whether the action was accepted.
    fn dispatch(&mut self, action: Action<G>) -> bool {
        let Ok(next) = self.state.reduce(action, self.now) else {
            return false;
        };
        self.state = next;
        self.saver.save(&self.state, self.storage).unwrap();
        true
    }

    fn play(&mut self, action: G::Action) -> bool {
        self.dispatch(Action::Game(action))
    }

    fn set(&mut self, setting: Setting) {
        self.dispatch(Action::Shared(SharedAction::Set(setting)));
    }

    /// What a page does on hearing that another has written under this key.
    fn reload(&mut self, key: Option<&str>) {
        let (profile, set_aside) = self.saver.load(self.storage, key);
        assert_eq!(set_aside, []);
        self.dispatch(match key {
            Some(_) => Action::Followed(profile),
            None => Action::Loaded(profile),
        });
    }
}
