use serde::{Deserialize, Serialize};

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
    /// The message to show the player.
    pub fn message(self) -> &'static str {
        match self {
            Self::Reload => "Sleuth has a new release. Reload to play on: nothing is lost.",
            Self::Unreadable => "The server could not read that, or it was over 64 KB.",
            Self::NotNow => "That cannot be done just now.",
            Self::NoRoom => {
                "There is no room with that code. It may be mistyped, or the room may have \
                 closed. One lasts a day until its first deal, and a week after its last move."
            }
            Self::NoSeat => "You no longer have a seat in that room.",
            Self::CodeTaken => "Another room had just taken that code. Open a room again.",
            Self::RoomFull => "That room is full: it seats four.",
            Self::RoomDamaged => {
                "That room is damaged on the server, and cannot be opened. Please open a new one."
            }
            Self::InPlay => "A game is on in that room. Join once they are back in the lobby.",
            Self::BadDeck => "The server cannot play that deck.",
            Self::NotStored => {
                "The server’s disk is full or failing, so that was not done. \
                 Nothing earlier is lost. Try again later."
            }
            Self::TooFast => "That was too much at once. Wait a moment, and try again.",
            Self::TooManyTabs => "This seat has been opened in too many other tabs.",
            Self::TooManyGuesses => {
                "Too many codes have been tried from your network. Try again in a minute."
            }
            Self::TooManyRooms => {
                "Too many rooms have been opened from your network. \
                 Use one that you already have, or try again later."
            }
            Self::TooManyDecks => {
                "Rooms from your network hold too many decks of their own. \
                 Play with the detectives, or leave a room that you have finished with."
            }
            Self::TooManySockets => "Too many players are connected from your network.",
            Self::ServerFull => "The server is full. Try again later.",
        }
    }
}
