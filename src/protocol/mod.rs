//! The messages between client and server, sent as JSON over a WebSocket. `docs/online.md`
//! describes the protocol.

mod code;
mod refusal;
mod room;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::deck::{BareDeck, Deck};
use crate::rules::sleuth::{Calling, Length, Level, Move, Variant};
pub use code::{Code, Token};
pub use refusal::Refusal;
#[cfg(any(test, feature = "server"))]
pub use room::Record;
pub use room::{
    Dealt, Player, PlayerId, Presence, Reaction, Room, SeatResult, Transcript, Watcher, may_remove,
    room_setup,
};

/// The client sends this in the socket's URL, and must reload if the server's version differs.
pub const VERSION: u32 = 3;
/// The longest message that the server reads, in bytes.
pub const MAX_MESSAGE: usize = 64 * 1024;
/// How long a room lasts after its last move, in milliseconds.
pub const ROOM_LASTS: u64 = 7 * 24 * 3_600_000;
/// How many people may watch one room.
pub const MAX_WATCHERS: usize = 40;
/// The longest name that a player may give, in characters.
pub const MAX_NAME: usize = 16;

/// The client's first message. The room's code is in the socket's URL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hello {
    Open {
        token: Token,
        name: String,
    },
    Join {
        token: Token,
        name: String,
    },
    /// Enters without a seat. With `wants_seat`, the watcher takes the next one that is free.
    Watch {
        token: Token,
        name: String,
        #[serde(default)]
        wants_seat: bool,
    },
    Return {
        token: Token,
    },
}

impl Hello {
    pub fn token(&self) -> &Token {
        match self {
            Self::Open { token, .. }
            | Self::Join { token, .. }
            | Self::Watch { token, .. }
            | Self::Return { token } => token,
        }
    }
}

/// Any message from the client after [`Hello`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Ping,
    /// The host chooses a deck of their own.
    Deck(BareDeck),
    Act(Action),
}

/// No action names the seat that acts: a socket can act only for its own seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    // These five actions are for the host only, in the lobby.
    SetGame(Variant, Length),
    SetCalling(Calling),
    UseSiteDeck,
    AddComputer(Level),
    Deal,
    /// The host removes a player in the lobby, or a watcher at any time.
    Remove(PlayerId),
    /// For the host. Forbidding it also removes the watchers.
    AllowWatching(bool),
    /// In the lobby, makes a player a watcher. They may ask that themselves, or the host may.
    Unseat(PlayerId),
    /// A watcher joins or leaves the queue for a seat.
    WantSeat(bool),
    /// The host closes a finished game, so that players can join or another game can be chosen.
    BackToLobby,
    Play(Play),
    /// The page has recorded its result for the game with this id, so the server can forget it.
    Collect(u64),
    /// Another game is dealt once everyone present has asked.
    Rematch,
    /// Gives an absent player's seat to a computer.
    StandIn(PlayerId),
    /// Takes the seat back from a computer, and restarts the time that the player has for a move.
    TakeSeatBack,
    React(Reaction),
    Leave,
}

/// A move, and the point in the game that it is for, so that a duplicate has no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// The game's id.
    pub game: u64,
    /// How many moves came before this one.
    pub after: usize,
    #[serde(rename = "move")]
    pub next: Move,
}

/// A message from the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    /// Sent before the first [`Room`], and again whenever the deck changes.
    Deck(Rc<Deck>),
    /// The full state, every time, so a client that misses a message loses nothing. Any game state
    /// in it has already been stored.
    Room(Rc<Room>),
    /// The results that are kept for a player who has no seat any more. `Closed` follows.
    Results(Vec<SeatResult>),
    Pong,
    /// The last request changed nothing.
    Refused(Refusal),
    /// The socket is about to close, and the client should not reconnect automatically.
    Closed(Refusal),
}
