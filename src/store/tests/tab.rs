//! A simulated browser tab for tests.

use std::rc::Rc;

use super::*;
use crate::deck::{Deck, samples};
use crate::profile::{Category, DeckSource, Profile, SavedGame};
use crate::rules::sleuth::{Day, Length, Level, Move, Opponent, Setup, Variant};

pub const HARD: Opponent = Opponent::Computer(Level::Hard);
pub const TODAY: Day = Day(20_900);

/// The store and its storage. The state is saved after each action, as in the app.
pub struct Tab<'a> {
    pub state: State,
    pub millis: u64,
    pub today: Day,
    saver: Saver<Profile>,
    storage: &'a Memory,
}

pub fn tab(storage: &Memory) -> Tab<'_> {
    Tab::open(samples::sixteen(), storage)
}

pub fn hard(seed: u64) -> Setup {
    Setup::against(HARD, Length::Full, seed)
}

impl<'a> Tab<'a> {
    pub fn open(deck: Rc<Deck>, storage: &'a Memory) -> Self {
        let mut saver = Saver::default();
        let state = State::new(deck, saver.load(storage, None));
        Self {
            state,
            millis: 1000,
            today: TODAY,
            saver,
            storage,
        }
    }

    /// Returns whether the action was accepted.
    pub fn dispatch(&mut self, action: Action) -> bool {
        let (millis, today) = (self.millis, self.today);
        let Ok(next) = self.state.reduce(action, Now { millis, today }) else {
            return false;
        };
        self.state = next;
        self.saver.save(self.state.profile(), self.storage).unwrap();
        true
    }

    /// Like `dispatch`, for a page's own state.
    pub fn dispatch_to<S: PageState>(&mut self, page: &mut S, action: S::Action) -> bool {
        let for_store = page.reduce(action, &self.state);
        let mut actions = for_store.clone().unwrap_or_default().into_iter();
        assert!(actions.all(|it| self.dispatch(it)));
        for_store.is_ok()
    }

    /// Reloads from storage, as a tab does when another tab has written to this key.
    pub fn sync(&mut self, key: Option<&str>) {
        let (value, is_live) = (self.saver.load(self.storage, key), key.is_some());
        assert_eq!(self.saver.set_aside, []);
        self.dispatch(Action::SyncFromStorage(Synced { value, is_live }));
    }

    pub fn set(&mut self, setting: Setting) {
        self.dispatch(Action::Set(setting));
    }

    pub fn show(&mut self, which: GameChoice, new_id: u64) {
        self.dispatch(Action::OpenGame { which, new_id });
        assert!(self.state.board.is_some());
    }

    pub fn deal(&mut self, id: u64, setup: Setup) {
        self.deal_variant(Variant::Classic, id, setup);
    }

    pub fn deal_variant(&mut self, variant: Variant, id: u64, setup: Setup) {
        self.show(
            GameChoice::New(variant, setup, samples::sixteen(), DeckSource::Site),
            id,
        );
    }

    pub fn game(&self) -> Rc<SavedGame> {
        self.state.open.clone().unwrap()
    }

    pub fn classic_board(&self) -> Rc<ClassicBoard> {
        self.state.board.as_ref().unwrap().classic().unwrap()
    }

    pub fn wits_board(&self) -> Rc<WitsBoard> {
        self.state.board.as_ref().unwrap().wits().unwrap()
    }

    pub fn played(&self) -> u32 {
        let category = Category::sleuth(HARD, Length::Full);
        self.state.records.totals(&category).played
    }

    /// Dispatches a board action with the current revision.
    pub fn act(&mut self, action: BoardAction) -> bool {
        self.dispatch(Action::Board(self.game().revision(), action))
    }

    /// Makes the next possible press on a classic board, calling each attribute in turn.
    pub fn step(&mut self) -> bool {
        let attribute = self.classic_board().view.rounds.len() % 4;
        self.act(BoardAction::Play(Move::Classic(attribute)))
            || self.act(BoardAction::RevealCard)
            || self.act(BoardAction::Continue)
    }

    /// Ends a wait, or moves as this computer player would.
    pub fn step_as(&mut self, player: &str) -> bool {
        let next = |tab: &Self| tab.game().game().move_by(player.parse().unwrap());
        self.act(BoardAction::Continue)
            || next(self).is_some_and(|it| self.act(BoardAction::Play(it)))
    }

    pub fn play_out(&mut self) {
        while self.step() {}
    }

    pub fn look_up(&self, setup: Setup, deck: Option<String>) -> Lookup {
        let variant = Variant::Classic;
        self.state.look_up(
            variant,
            Request::Exact(
                Deal {
                    variant,
                    setup,
                    deck,
                },
                None,
            ),
        )
    }
}
