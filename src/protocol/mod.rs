//! What a page and the server say to each other: one JSON message at a time, over a WebSocket.
//! `docs/online.md` describes it.

mod code;
mod refusal;
mod room;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::deck::{BareDeck, Deck};
use crate::rules::sleuth::{Length, Level, Move, Variant};
pub use code::{Code, Token};
pub use refusal::Refusal;
pub use room::{Dealt, Player, PlayerId, Presence, Reaction, Room, Transcript};

/// A page gives this in the socket's address, and is told to reload if the server has another.
pub const VERSION: u32 = 1;
/// The longest message that the server reads, in bytes.
pub const MAX_MESSAGE: usize = 64 * 1024;
/// The longest name that a player may give, in characters.
pub const MAX_NAME: usize = 16;

/// The first thing that a page says. The room's code is in the socket's address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hello {
    Open { token: Token, name: String },
    Join { token: Token, name: String },
    Return { token: Token },
}

impl Hello {
    pub fn token(&self) -> &Token {
        let (Self::Open { token, .. } | Self::Join { token, .. } | Self::Return { token }) = self;
        token
    }
}

/// Whatever a page says after that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    Ping,
    /// The host chooses a deck of their own.
    Deck(BareDeck),
    Act(Action),
}

/// None names a seat to act for: a socket acts only for its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    // These five are the host's, in the lobby.
    SetGame(Variant, Length),
    UseSiteDeck,
    AddComputer(Level),
    Remove(PlayerId),
    Deal,
    /// The host ends a game that is over, so that others can join or another can be chosen.
    BackToLobby,
    Play(Play),
    /// Another game is dealt once everyone present has asked.
    Rematch,
    /// Hands the seat of someone who has gone to a computer.
    StandIn(PlayerId),
    TakeSeatBack,
    React(Reaction),
    Leave,
}

/// A move, and the moment that it answers. Sent twice, it counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// The game's id.
    pub game: u64,
    /// How many moves came before it.
    pub after: usize,
    #[serde(rename = "move")]
    pub next: Move,
}

/// What the server says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reply {
    /// It comes before the first [`Room`], and again whenever it changes.
    Deck(Rc<Deck>),
    /// All of it, each time, so a page that has missed some has missed nothing. Whatever it tells
    /// of a game has been stored.
    Room(Rc<Room>),
    Pong,
    /// The last request changed nothing.
    Refused(Refusal),
    /// The socket is about to close, and should not be opened again unasked.
    Closed(Refusal),
}
