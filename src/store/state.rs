use std::rc::Rc;

use super::daily::deal_daily;
use super::{Action, AnyBoard, Now, Setting, Synced};
use crate::deck::Deck;
use crate::messages::Message;
use crate::profile::{
    GameResult, Profile, Records, SavedGame, SavedGames, SeatTokens, Settings, Workshop,
};
use crate::rules::Refused;

/// If a result is missing from storage within this many milliseconds of being recorded, another tab
/// overwrote it by writing at the same moment. Storage has no lock.
const RACE: u64 = 5000;

/// Everything that the app knows, for the life of its tab. Storage is only a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// The current edition of the site's deck.
    pub deck: Rc<Deck>,
    // These five fields make up the `Profile`.
    pub settings: Rc<Settings>,
    pub records: Rc<Records>,
    /// It is private because it holds the hidden cards.
    pub(super) games: SavedGames,
    pub workshop: Rc<Workshop>,
    pub seats: Rc<SeatTokens>,

    /// The game on the screen. It is private for the same reason.
    pub(super) open: Option<Rc<SavedGame>>,
    /// The visible part of `open`. It is cached, because computing it can replay the game.
    pub board: Option<AnyBoard>,
    /// Whether the game that was to be on the screen has been abandoned or erased in another tab.
    pub is_game_gone: bool,
    /// The result that this tab has just recorded.
    pub last_result: Option<GameResult>,

    pub notices: Vec<Message>,
    pub warnings: Vec<Message>,
    /// Another tab made the last move, so this tab is paused and silent until the player returns.
    pub following: bool,
    /// Whether Settings is open. It outlives its page, which a change of language replaces.
    pub shows_settings: bool,
    /// The open sections of Records. They outlive their page, so that Back finds them open.
    pub unfolded: Vec<&'static str>,
    open_modals: usize,
    tab_hidden: bool,
}

impl State {
    pub fn new(deck: Rc<Deck>, profile: Profile) -> Self {
        Self {
            deck,
            settings: profile.settings,
            records: profile.records,
            games: profile.games,
            workshop: profile.workshop,
            seats: profile.seats,
            open: None,
            board: None,
            is_game_gone: false,
            last_result: None,
            notices: Vec::new(),
            warnings: Vec::new(),
            following: false,
            shows_settings: false,
            unfolded: Vec::new(),
            open_modals: 0,
            tab_hidden: false,
        }
    }

    /// The reducer: the state after an action.
    pub fn reduce(&self, action: Action, now: Now) -> Result<Self, Refused> {
        let mut next = self.clone();
        next.apply(action, now)?;
        Ok(next)
    }

    fn apply(&mut self, action: Action, now: Now) -> Result<(), Refused> {
        match action {
            Action::OpenGame { which, new_id } => self.open_game(which, new_id, now),
            Action::CloseGame => self.close_game(),
            Action::Challenge(link) => self.accept_challenge(link)?,
            Action::Board(revision, action) => self.act_on_board(revision, action, now)?,
            Action::Inquiry(action) => self.inquire(action, now)?,
            Action::Replay { round, new_id } => {
                let replay = self.finished_game().ok_or(Refused)?.replay(new_id, round);
                self.games.keep(replay);
            }
            Action::ReplayDaily { daily, new_id } => {
                _ = self.games.keep(deal_daily(daily, new_id).replay(new_id, 1));
            }
            Action::BeginCase {
                slug,
                setup,
                new_id,
            } => self.begin_case(slug, setup, new_id)?,
            Action::Abandon { id } => {
                let shuffle = self.games.get(id).ok_or(Refused)?.shuffle_id();
                self.games.remove(id);
                self.records_mut().abandon(shuffle);
            }

            Action::Set(setting) => self.set(setting),
            Action::Record(result) => self.record(result, now),
            Action::PostScore(score) => self.records_mut().scores_mut().post(score),
            Action::SetWorkshop(workshop) => self.workshop = workshop,
            Action::KeepSeat(code, seat) => Rc::make_mut(&mut self.seats).keep(code, seat),
            Action::DropSeat(code) => Rc::make_mut(&mut self.seats).remove(&code),

            Action::SyncFromStorage(Synced { value, is_live }) => {
                self.sync_profile(value, now);
                self.following |= self.sync_open_game() && is_live;
            }
            Action::Following(following) => self.following = following,
            Action::TabHidden(hidden) => {
                (self.tab_hidden, self.following) = (hidden, false);
                if hidden {
                    self.hide_card();
                }
            }
            Action::PageChanged => {
                (self.notices, self.following, self.shows_settings) = (Vec::new(), false, false);
            }
            Action::ClearNotices => self.notices.clear(),
            Action::ShowSettings(shows) => self.shows_settings = shows,
            Action::Unfold(id, true) => self.unfolded.push(id),
            Action::Unfold(id, false) => self.unfolded.retain(|it| *it != id),
            Action::ModalOpened => self.open_modals += 1,
            Action::ModalClosed => self.open_modals = self.open_modals.saturating_sub(1),
            Action::Notify(notice) => self.notify(notice),
            Action::Warn(warning) if self.warnings.contains(&warning) => {}
            Action::Warn(warning) => self.warnings.push(warning),
            Action::DismissNotices => (self.notices, self.warnings) = Default::default(),
        }
        Ok(())
    }

    /// The part of the state that is saved to storage.
    pub fn profile(&self) -> Profile {
        Profile {
            settings: self.settings.clone(),
            records: self.records.clone(),
            games: self.games.clone(),
            workshop: self.workshop.clone(),
            seats: self.seats.clone(),
        }
    }

    /// Whether the player is looking elsewhere, so that no game should move.
    pub fn paused(&self) -> bool {
        self.open_modals > 0 || self.tab_hidden || self.following
    }

    pub(super) fn notify(&mut self, notice: Message) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(super) fn record(&mut self, result: GameResult, now: Now) {
        let result = GameResult {
            at: now.millis,
            ..result
        };
        self.records_mut().record(result.clone());
        self.last_result = Some(result);
    }

    fn set(&mut self, setting: Setting) {
        if setting == Setting::Hints(true) {
            self.mark_assisted();
        }
        let settings = Rc::make_mut(&mut self.settings);
        match setting {
            Setting::Pace(pace) => settings.pace = pace,
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Language(tag) => settings.language = Some(tag),
            Setting::Sound(on) => settings.sound = on,
            Setting::Shortcuts(on) => settings.shortcuts = on,
            Setting::Hints(on) => settings.hints = on,
            Setting::Notebook(open) => settings.notebook = open,
            Setting::ReadAloud(on) => settings.read_aloud = on,
            Setting::Notify(on) => settings.notify = on,
            Setting::Signature(name) => settings.signature = name,
            Setting::Deck(deck) => settings.deck = deck,
            Setting::Guided => settings.guided = true,
            Setting::Name(seat, name) => settings.names[seat] = name,
        }
    }

    fn sync_profile(&mut self, profile: Profile, now: Now) {
        Profile {
            settings: self.settings,
            records: self.records,
            games: self.games,
            workshop: self.workshop,
            seats: self.seats,
        } = profile;
        let erased = self.records.is_empty();
        (self.last_result).take_if(|result| erased || now.millis.abs_diff(result.at) > RACE);
        if let Some(result) = self.last_result.clone() {
            self.records_mut().record(result);
        }
    }

    fn records_mut(&mut self) -> &mut Records {
        Rc::make_mut(&mut self.records)
    }
}
