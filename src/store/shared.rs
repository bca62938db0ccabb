//! The part of the store that is the same whichever game the page runs.

use std::rc::Rc;

use crate::profile::{Bookmark, Pace, Records, Settings, Theme};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shared {
    pub settings: Rc<Settings>,
    pub records: Rc<Records>,
    /// The latest unfinished game of Sleuth.
    pub bookmark: Option<Bookmark>,
    pub notices: Vec<String>,
    open_modals: usize,
    tab_hidden: bool,
    /// Another tab made the last move, so this one runs no timers until the player turns to it.
    pub following: bool,
}

pub enum SharedAction {
    Set(Setting),
    /// A name is being typed for the high score of the game with this id.
    NameScore(u64, String),
    ConfirmName(u64),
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
    Notebook(bool),
    /// The name of the player in a seat, counted from 0.
    Name(usize, String),
}

impl Shared {
    /// Whether the player is looking elsewhere, so that no game should move.
    pub fn paused(&self) -> bool {
        self.open_modals > 0 || self.tab_hidden || self.following
    }

    pub(super) fn records_mut(&mut self) -> &mut Records {
        Rc::make_mut(&mut self.records)
    }

    pub(super) fn reduce(&mut self, action: SharedAction) {
        match action {
            SharedAction::Set(setting) => setting.put_in(Rc::make_mut(&mut self.settings)),
            SharedAction::NameScore(id, name) => {
                let lines = self.records_mut().scores_mut().unconfirmed(id);
                lines.for_each(|line| line.name.clone_from(&name));
                // It is the suggestion for the next score.
                Rc::make_mut(&mut self.settings).names[0] = name;
            }
            SharedAction::ConfirmName(id) => {
                let lines = self.records_mut().scores_mut().unconfirmed(id);
                lines.for_each(|line| line.unconfirmed = false);
            }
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
            Self::Notebook(open) => settings.notebook = open,
            Self::Name(player @ ..2, name) => settings.names[player] = name,
            Self::Name(player, name) => settings.more_names[player - 2] = name,
        }
    }
}
