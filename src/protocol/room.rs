use serde::{Deserialize, Serialize};

use crate::rules::Ending;
use crate::rules::sleuth::{
    BySeat, Calling, Length, Move, Occupant, Setup, Variant, classic, wits,
};

/// Identifies a player in a room, independently of their seat. A later arrival has a higher id.
pub type PlayerId = u32;

/// A room as one of its players or watchers may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub you: PlayerId,
    pub host: PlayerId,
    /// In the order of the seats.
    pub players: Vec<Player>,
    /// Those who want a seat get one in this order.
    pub watchers: Vec<Watcher>,
    pub allows_watching: bool,
    /// How many games the room has finished.
    pub games: u32,
    pub variant: Variant,
    pub length: Length,
    pub calling: Calling,
    /// Whether the room uses the host's own deck.
    pub has_own_deck: bool,
    /// `None` in the lobby.
    pub game: Option<Dealt>,
    /// This player's results, until the page has collected them.
    pub results: Vec<SeatResult>,
}

impl Room {
    /// Whether every seat of the chosen variant is taken.
    pub fn is_full(&self) -> bool {
        self.players.len() >= self.variant.max_seats()
    }

    /// The viewer, if they have no seat.
    pub fn watcher(&self) -> Option<&Watcher> {
        self.watchers.iter().find(|it| it.id == self.you)
    }

    /// The viewer, if they have a seat.
    pub fn player(&self) -> Option<&Player> {
        self.players.iter().find(|it| it.id == self.you)
    }

    /// The player for whose move the game is waiting.
    pub fn to_move(&self) -> Option<&Player> {
        let turn = self.game.as_ref()?.turn?;
        self.players.iter().find(|it| it.id == turn)
    }

    pub fn is_your_turn(&self) -> bool {
        (self.to_move()).is_some_and(|it| it.id == self.you && !it.has_stand_in)
    }

    /// Whether the viewer has been on turn for so long that someone else here can, or soon will be
    /// able to, hand their seat to a computer.
    pub fn is_turn_at_risk(&self) -> bool {
        let could_hand_over = |it: &Player| {
            it.id != self.you && it.occupant == Occupant::Person && it.presence != Presence::Left
        };
        self.is_your_turn()
            && self.player().is_some_and(|it| it.is_slow)
            && (self.host != self.you || self.players.iter().any(could_hand_over))
    }
}

/// How a room deals. Returns `None` if there are too few seats or too many.
pub fn room_setup(
    seats: Vec<Occupant>,
    length: Length,
    calling: Calling,
    seed: u64,
) -> Option<Setup> {
    Some(Setup::eight_each(
        BySeat::new(seats)?,
        length,
        calling,
        seed,
    ))
}

/// A host may remove a computer, or a player who came later. So a guest who is host only while the
/// room's owner is away cannot remove the owner.
pub fn may_remove(host: PlayerId, player: PlayerId, occupant: Occupant) -> bool {
    occupant != Occupant::Person || player > host
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    /// The name as it was typed. It may be empty.
    pub name: String,
    pub occupant: Occupant,
    pub presence: Presence,
    /// Whether the player is about to count as idle, or already does.
    pub is_slow: bool,
    /// How many of the room's games the player has won.
    pub wins: u32,
    /// Whether a computer is playing for this player.
    pub has_stand_in: bool,
    pub wants_rematch: bool,
    /// A reaction lasts a few seconds.
    pub reaction: Option<Reaction>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watcher {
    pub id: PlayerId,
    pub name: String,
    pub wants_seat: bool,
    /// Whether this is the host who gave up their seat. Nobody can remove them.
    pub is_owner: bool,
    /// The games won in an earlier seat.
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    #[default]
    Here,
    /// Connected, but the others have waited a long time for this player.
    Idle,
    /// Disconnected a short time ago.
    Away,
    Gone,
    /// The player has given up their seat.
    Left,
}

impl Presence {
    /// Whether the others may hand the seat to a computer.
    pub fn is_missing(self) -> bool {
        matches!(self, Self::Idle | Self::Gone | Self::Left)
    }
}

/// The only messages that one player can send to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    Curses,
    Hmm,
    HoldOn,
    GoodGame,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealt {
    /// A random id that is independent of the seed, so it reveals nothing about the deal.
    pub id: u64,
    /// The player whose turn it is, or `None` if the game is over.
    pub turn: Option<PlayerId>,
    /// Whether a computer has made any move for this player, and how many it has made.
    pub had_stand_in: bool,
    pub stand_in_moves: usize,
    pub transcript: Transcript,
    /// Sent only to the game's players, and only once it is over.
    pub record: Option<Record>,
}

/// What a page needs to play a finished game through again, for its debrief and its link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub seed: u64,
    pub moves: Vec<Move>,
}

/// How a game ended for one player. The server stores it in this form too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatResult {
    /// The game's id.
    pub game: u64,
    pub variant: Variant,
    pub ending: Ending,
    pub rounds: u32,
    /// The player's tricks and their rival's, in Battle of Wits.
    pub tricks: Option<(usize, usize)>,
    pub had_stand_in: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Transcript {
    Classic(classic::Transcript),
    Wits(wits::Transcript),
}

impl Transcript {
    /// What one seat may know about a game. Until it ends, no other game state leaves the server.
    #[cfg(any(test, feature = "server"))]
    pub fn of(game: &crate::rules::sleuth::Game, seat: crate::rules::sleuth::Seat) -> Self {
        use crate::rules::sleuth::Game;
        match game {
            Game::Classic(game) => Self::Classic(classic::Transcript::of(&game.view(seat))),
            Game::Wits(game) => Self::Wits(wits::Transcript::of(game, seat)),
        }
    }

    /// What every seat has seen: any one seat's transcript, without that seat's own cards.
    #[cfg(any(test, feature = "server"))]
    pub fn for_watchers(game: &crate::rules::sleuth::Game) -> Self {
        let seat = game.setup().seats.people().next();
        match Self::of(game, seat.unwrap_or(crate::rules::sleuth::Seat::FIRST)) {
            Self::Classic(seen) => Self::Classic(seen.without_own_card()),
            Self::Wits(seen) => Self::Wits(seen.without_own_cards()),
        }
    }

    pub fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::Classic,
            Self::Wits(_) => Variant::Wits,
        }
    }

    pub fn moves(&self) -> usize {
        match self {
            Self::Classic(it) => it.moves(),
            Self::Wits(it) => it.moves(),
        }
    }
}
