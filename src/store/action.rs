use std::rc::Rc;

use super::{ChallengeLink, Synced};
use crate::deck::Deck;
use crate::messages::Message;
use crate::profile::{
    ChosenDeck, DeckSource, Finding, GameKind, GameResult, HighScore, Pace, Profile, Revision,
    SeatToken, Theme, Workshop,
};
use crate::protocol::Code;
use crate::rules::sleuth::mystery::{Slot, Suspect};
use crate::rules::sleuth::wits::Daily;
use crate::rules::sleuth::{Day, Move, Setup, Variant};

/// Everything that can happen to the [`State`](super::State).
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Puts a game on the screen. `new_id` is its id if a new game has to be dealt.
    OpenGame {
        which: GameChoice,
        new_id: u64,
    },
    CloseGame,
    /// A friend's game to beat, from the open game's link.
    Challenge(ChallengeLink),
    /// Carries the revision that was on the screen, so that a late action is ignored.
    Board(Revision, BoardAction),
    Inquiry(InquiryAction),
    /// Saves another try at the open game's deal, from this round.
    Replay {
        round: u32,
        new_id: u64,
    },
    /// Saves a replay of a Daily Case whose own game is no longer kept.
    ReplayDaily {
        daily: Daily,
        new_id: u64,
    },
    /// Saves a new try at a written case, unless one is under way.
    BeginCase {
        slug: String,
        setup: Setup,
        new_id: u64,
    },
    Abandon {
        id: u64,
    },

    Set(Setting),
    /// Records the result of a small game or an online game.
    Record(GameResult),
    /// Adds, raises or renames a high score.
    PostScore(HighScore),
    /// Replaces the workshop with the result of its own reducer.
    SetWorkshop(Rc<Workshop>),
    KeepSeat(Code, SeatToken),
    DropSeat(Code),

    SyncFromStorage(Synced<Profile>),
    /// Whether another tab is playing the game that this tab shows.
    Following(bool),
    TabHidden(bool),
    PageChanged,
    ShowSettings(bool),
    /// Whether the section of Records with this id is open.
    Unfold(&'static str, bool),
    ModalOpened,
    ModalClosed,
    /// A notice for the page that is showing.
    Notify(Message),
    /// Removes the notices, but not the warnings.
    ClearNotices,
    /// A notice about storage, which stays from page to page.
    Warn(Message),
    DismissNotices,
}

/// When an action happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds since 1970.
    pub millis: u64,
    /// The date in the player's time zone.
    pub today: Day,
}

/// A game to put on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameChoice {
    Saved { id: u64 },
    New(Variant, Setup, Rc<Deck>, DeckSource),
    Daily(GameKind, Daily),
}

/// What a player can do about the open game's mystery.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InquiryAction {
    Begin,
    /// Changes one square of the grid.
    Mark(Slot, Suspect),
    /// Names the culprit. `State::name_culprit_action` makes this action.
    Name(Finding),
}

/// What a player can do at a [`Board`](super::Board), on this device or online.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    /// The next player has taken the device, and asks for their cards.
    RevealCard,
    Play(Move),
    /// Ends a wait. Sent by a timer or by a press.
    Continue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Pace(Pace),
    Theme(Theme),
    Language(String),
    Sound(bool),
    Shortcuts(bool),
    Hints(bool),
    Notebook(bool),
    ReadAloud(bool),
    Notify(bool),
    Signature(String),
    Deck(Option<ChosenDeck>),
    /// The guided game has been opened.
    Guided,
    /// The name of the player in a seat, counted from 0.
    Name(usize, String),
}
