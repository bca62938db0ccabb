use std::rc::Rc;

use super::{GameState, SavedState};
use crate::profile::{GameResult, Pace, Records, Settings, Theme};
use crate::rules::Refused;

/// For this many milliseconds after a result is recorded, its absence from the stored records
/// means that another tab wrote at the same moment. Storage has no lock.
const RACE: u64 = 5000;

/// Everything that an open page knows. Storage is only its copy.
#[derive(Clone, Debug, PartialEq)]
pub struct State<G> {
    pub game: Rc<G>,
    pub shared: Rc<Shared>,
    /// Whether the game came to be as it is by play on this page, and not from storage.
    pub played_here: bool,
    last_result: Option<GameResult>,
}

/// The part that is the same whichever game the page runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shared {
    pub settings: Rc<Settings>,
    pub records: Rc<Records>,
    pub notices: Vec<String>,
    open_modals: usize,
    tab_hidden: bool,
    /// Another tab made the game's last move, so that one keeps its time.
    pub following: bool,
}

pub enum Action<G: GameState> {
    Game(G::Action),
    Shared(SharedAction),
    /// Storage has been read.
    Loaded(SavedState<G>),
    /// The same, because another tab has just written to it.
    Followed(SavedState<G>),
}

pub enum SharedAction {
    Set(Setting),
    Notify(String),
    DismissNotices,
    ModalOpened,
    ModalClosed,
    TabHidden(bool),
    /// The player has turned to this tab.
    StopFollowing,
}

pub enum Setting {
    Pace(Pace),
    Theme(Theme),
    Sound(bool),
    Shortcuts(bool),
    Hints(bool),
    /// The name of the first or second player, counted from 0.
    Name(usize, String),
}

impl<G: GameState> State<G> {
    pub fn new(game: G) -> Self {
        Self {
            game: Rc::new(game),
            shared: Rc::default(),
            played_here: false,
            last_result: None,
        }
    }

    /// The reducer: the state after an action. `now` is in milliseconds since 1970.
    pub fn reduce(&self, action: Action<G>, now: u64) -> Result<Self, Refused> {
        let (mut next, mut game) = (self.clone(), (*self.game).clone());
        match action {
            Action::Game(action) => {
                game.reduce(action, &self.shared.records)?;
                next.played_here = true;
            }
            Action::Shared(action) => Rc::make_mut(&mut next.shared).reduce(action),
            Action::Loaded(saved) => _ = next.take_in(saved, &mut game, now),
            Action::Followed(saved) => {
                if next.take_in(saved, &mut game, now) {
                    Rc::make_mut(&mut next.shared).following = true;
                }
            }
        }
        game.follow_settings(&next.shared.settings);
        if game != *self.game {
            next.game = Rc::new(game);
        }
        if next.played_here {
            next.record_since(self, now);
        }
        Ok(next)
    }

    /// Writes into the records whatever is new since `before`.
    fn record_since(&mut self, before: &Self, now: u64) {
        let result = self.game.result();
        if let Some(result) = result.filter(|it| Some(it) != before.game.result().as_ref()) {
            let result = GameResult { at: now, ..result };
            self.records_mut().record(result.clone());
            self.last_result = Some(result);
        }
        let high_score = |state: &Self| state.game.high_score(&state.shared.settings);
        if let Some(score) = high_score(self).filter(|it| Some(it) != high_score(before).as_ref()) {
            self.records_mut().post(score);
        }
    }

    /// Says whether the game on the screen has moved.
    fn take_in(&mut self, saved: SavedState<G>, game: &mut G, now: u64) -> bool {
        let erased = saved.records.is_erased();
        let shared = Rc::make_mut(&mut self.shared);
        (shared.settings, shared.records) = (saved.settings, saved.records);
        (self.last_result).take_if(|result| erased || now.abs_diff(result.at) > RACE);
        if let Some(result) = self.last_result.clone() {
            self.records_mut().record(result);
        }
        let moved = game.catch_up(saved.game);
        self.played_here &= !moved;
        moved
    }

    fn records_mut(&mut self) -> &mut Records {
        Rc::make_mut(&mut Rc::make_mut(&mut self.shared).records)
    }
}

impl Shared {
    /// Whether the player is looking elsewhere, so that no game should move.
    pub fn paused(&self) -> bool {
        self.open_modals > 0 || self.tab_hidden || self.following
    }

    fn reduce(&mut self, action: SharedAction) {
        match action {
            SharedAction::Set(setting) => setting.put_in(Rc::make_mut(&mut self.settings)),
            SharedAction::Notify(notice) if self.notices.contains(&notice) => {}
            SharedAction::Notify(notice) => self.notices.push(notice),
            SharedAction::DismissNotices => self.notices.clear(),
            SharedAction::ModalOpened => self.open_modals += 1,
            SharedAction::ModalClosed => self.open_modals = self.open_modals.saturating_sub(1),
            SharedAction::TabHidden(hidden) => self.tab_hidden = hidden,
            SharedAction::StopFollowing => self.following = false,
        }
    }
}

impl Setting {
    fn put_in(self, settings: &mut Settings) {
        match self {
            Self::Pace(pace) => settings.pace = pace,
            Self::Theme(theme) => settings.theme = theme,
            Self::Sound(on) => settings.sound = on,
            Self::Shortcuts(on) => settings.shortcuts = on,
            Self::Hints(on) => settings.hints = on,
            Self::Name(player, name) => settings.names[player] = name,
        }
    }
}
