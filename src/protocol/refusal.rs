use serde::{Deserialize, Serialize};

use super::MAX_WATCHERS;
use crate::messages::{Message, message};

/// Why the server refuses a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// The client is from another release. Every release must understand this variant.
    Reload,
    Unreadable,
    /// The action is out of turn, not allowed for this player, or out of date.
    NotNow,
    NoRoom,
    NoSeat,
    CodeTaken,
    RoomFull,
    RoomDamaged,
    InPlay,
    /// The host does not allow watching.
    NoWatching,
    /// There is no seat to take, and the host does not allow watching.
    NoSeatOrWatching,
    /// The watcher has left.
    NotWatching,
    /// The host has removed the watcher.
    Removed,
    TooManyWatchers,
    BadDeck,
    NotStored,
    TooFast,
    TooManyTabs,
    TooManyGuesses,
    TooManyRooms,
    TooManyDecks,
    TooManySockets,
    ServerFull,
}

impl Refusal {
    /// Whether the same hello would only be refused again.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Self::NoRoom
                | Self::NoSeat
                | Self::CodeTaken
                | Self::RoomDamaged
                | Self::NoWatching
                | Self::NotWatching
                | Self::NoSeatOrWatching
                | Self::Removed
                | Self::TooManyWatchers
        ) || self.may_watch_instead()
    }

    /// Whether someone who is refused a seat for this reason may watch instead.
    pub fn may_watch_instead(self) -> bool {
        matches!(self, Self::RoomFull | Self::InPlay)
    }

    /// What to tell the player. Only the refusal is sent, so each reads it in their own language.
    pub fn message(self) -> Message {
        match self {
            Self::Reload => message!("online-refused-reload"),
            Self::Unreadable => message!("online-refused-unreadable"),
            Self::NotNow => message!("online-refused-not-now"),
            Self::NoRoom => message!("online-refused-no-room"),
            Self::NoSeat => message!("online-refused-no-seat"),
            Self::CodeTaken => message!("online-refused-code-taken"),
            Self::RoomFull => message!("online-refused-room-full"),
            Self::RoomDamaged => message!("online-refused-room-damaged"),
            Self::InPlay => message!("online-refused-in-play"),
            Self::NoWatching => message!("online-refused-no-watching"),
            Self::NoSeatOrWatching => message!("online-refused-no-seat-or-watching"),
            Self::Removed => message!("online-refused-removed"),
            Self::NotWatching => message!("online-refused-not-watching"),
            Self::TooManyWatchers => {
                message!("online-refused-too-many-watchers", most = MAX_WATCHERS)
            }
            Self::BadDeck => message!("online-refused-bad-deck"),
            Self::NotStored => message!("online-refused-not-stored"),
            Self::TooFast => message!("online-refused-too-fast"),
            Self::TooManyTabs => message!("online-refused-too-many-tabs"),
            Self::TooManyGuesses => message!("online-refused-too-many-guesses"),
            Self::TooManyRooms => message!("online-refused-too-many-rooms"),
            Self::TooManyDecks => message!("online-refused-too-many-decks"),
            Self::TooManySockets => message!("online-refused-too-many-sockets"),
            Self::ServerFull => message!("online-refused-server-full"),
        }
    }
}
