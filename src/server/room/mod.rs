//! One room: its people and their game. It is pure: the caller supplies time and randomness.

mod actions;
mod attendance;
mod results;
mod seating;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::limits::{HOUR, ROOM_LASTS, UNDEALT_ROOM_LASTS};
use crate::deck::Deck;
use crate::protocol::{PlayerId, Presence, Refusal, Token, room_setup};
use crate::rules::sleuth::{Calling, Game, Length, Move, Occupant, Seat, Variant};
pub use actions::Context;
pub use attendance::Attendance;
use results::KeptResult;

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    state: State,
    deck: Rc<Deck>,
    /// The game that results from replaying `state.deal`.
    game: Option<Game>,
}

/// The stored part of a room, apart from its deck. A change to its format needs a migration.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// In the order of the seats.
    members: Vec<Member>,
    /// Those who want a seat get one in this order.
    watchers: Vec<Member>,
    allows_watching: bool,
    /// The keys of the latest watchers whom the host has removed.
    #[serde(default)]
    removed: Vec<String>,
    /// How many games the room has finished.
    games: u32,
    next_id: PlayerId,
    variant: Variant,
    length: Length,
    calling: Calling,
    has_own_deck: bool,
    has_dealt: bool,
    /// When the room last changed, in milliseconds since 1970.
    touched: u64,
    deal: Option<Deal>,
    /// Oldest first.
    results: Vec<KeptResult>,
}

/// A player or a watcher.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Member {
    id: PlayerId,
    name: String,
    occupant: Occupant,
    /// A hash of the player's token, so that a copy of the database cannot be used to take a seat.
    /// `None` for a computer, or for a player who has left.
    key: Option<String>,
    has_stand_in: bool,
    wants_rematch: bool,
    /// Whether a watcher is waiting for a seat.
    #[serde(default)]
    wants_seat: bool,
    /// Whether this is the room's first host, who has given up a seat and still runs the room.
    #[serde(default)]
    is_owner: bool,
    #[serde(default)]
    wins: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Deal {
    id: u64,
    seed: u64,
    moves: Vec<Move>,
    /// The people who agreed to play, and have no result yet.
    entrants: Vec<PlayerId>,
    /// For each move that a stand-in made, the person for whom it was made.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    helped: Vec<PlayerId>,
    /// Whether the game's outcome has been added to the room's series.
    #[serde(default)]
    is_counted: bool,
}

fn key_of(token: &Token) -> String {
    BASE64_STANDARD_NO_PAD.encode(Sha256::digest(token.as_bytes()))
}

impl Room {
    /// Creates an empty room.
    pub fn new(deck: Rc<Deck>, now: u64) -> Self {
        let state = State {
            members: Vec::new(),
            watchers: Vec::new(),
            allows_watching: true,
            removed: Vec::new(),
            games: 0,
            next_id: 0,
            variant: Variant::Classic,
            length: Length::BETWEEN_PEOPLE,
            calling: Calling::Turns,
            has_own_deck: false,
            has_dealt: false,
            touched: now,
            deal: None,
            results: Vec::new(),
        };
        Self {
            state,
            deck,
            game: None,
        }
    }

    /// Replays the stored moves. Returns `None` if they are not valid.
    pub fn restore(state: State, deck: Rc<Deck>) -> Option<Self> {
        let mut room = Self {
            state,
            deck,
            game: None,
        };
        if let Some(deal) = &room.state.deal {
            let mut game = room.new_game(deal.seed)?;
            deal.moves
                .iter()
                .try_for_each(|&next| game.play(next))
                .ok()?;
            room.game = Some(game);
            room.record_results();
        }
        Some(room)
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn deck(&self) -> &Rc<Deck> {
        &self.deck
    }

    pub fn expires(&self) -> u64 {
        let lasts = if self.state.has_dealt {
            ROOM_LASTS
        } else {
            UNDEALT_ROOM_LASTS
        };
        self.state.touched.saturating_add(lasts)
    }

    /// The initial attendance for a room that is being loaded. If the room has been inactive for
    /// over an hour, its players count as gone, not as reconnecting.
    pub fn attendance(&self, now: u64) -> Attendance {
        let is_cold = now.saturating_sub(self.state.touched) > HOUR;
        Attendance::new(now, if is_cold { self.state.touched } else { now })
    }

    pub fn is_deserted(&self) -> bool {
        self.everyone().next().is_none()
    }

    /// Whether the room has no people, and keeps no result for anyone who has left.
    pub fn is_empty(&self) -> bool {
        self.is_deserted() && self.state.results.is_empty()
    }

    pub fn has_own_deck(&self) -> bool {
        self.state.has_own_deck
    }

    /// Whether this person is in the room, to play or to watch.
    pub fn has(&self, person: PlayerId) -> bool {
        self.person(person).is_some()
    }

    pub fn is_watching(&self, person: PlayerId) -> bool {
        self.state.watchers.iter().any(|it| it.id == person)
    }

    /// Why the holder of this token may not watch, if they may not.
    pub fn check_watcher(&self, token: &Token) -> Result<(), Refusal> {
        match self.state.allows_watching {
            false => Err(Refusal::NoWatching),
            true if self.state.removed.contains(&key_of(token)) => Err(Refusal::Removed),
            true => Ok(()),
        }
    }

    pub fn holder_of(&self, token: &Token) -> Option<PlayerId> {
        let key = Some(key_of(token));
        self.everyone().find(|it| it.key == key).map(|it| it.id)
    }

    pub fn has_everyone_gone(&self, attendance: &Attendance) -> bool {
        self.everyone()
            .all(|it| self.presence(it, attendance) == Presence::Gone)
    }

    /// The host is the earliest player who has not gone. A watcher is host only if they gave up the
    /// host's seat, or if nobody has a seat, so that a stranger cannot change a paused game.
    fn host(&self, attendance: &Attendance) -> Option<PlayerId> {
        let has_players = self.people().next().is_some();
        let watchers = (self.state.watchers.iter()).filter(|it| it.is_owner || !has_players);
        let rank = |it: &&Member| {
            let has_gone = self.presence(it, attendance) == Presence::Gone;
            (has_gone, !it.is_owner, it.id)
        };
        self.people()
            .chain(watchers)
            .min_by_key(rank)
            .map(|it| it.id)
    }

    fn presence(&self, member: &Member, attendance: &Attendance) -> Presence {
        match (member.occupant, &member.key) {
            (Occupant::Computer(_), _) => Presence::Here,
            (Occupant::Person, None) => Presence::Left,
            _ => attendance.presence(member.id, self.awaited_since(member)),
        }
    }

    /// When the others began to wait for this member's move or answer, if they are waiting.
    fn awaited_since(&self, member: &Member) -> Option<u64> {
        let is_rematch_wanted = self.people().any(|it| it.wants_rematch);
        let is_awaited = self.to_move().is_some_and(|it| it.id == member.id)
            || (is_rematch_wanted && !member.wants_rematch && self.seat_of(member.id).is_some());
        is_awaited.then_some(self.state.touched)
    }

    /// The human players who hold a seat.
    fn people(&self) -> impl Iterator<Item = &Member> {
        self.state.members.iter().filter(|it| it.key.is_some())
    }

    /// The human players and the watchers.
    fn everyone(&self) -> impl Iterator<Item = &Member> {
        self.people().chain(&self.state.watchers)
    }

    fn person(&self, id: PlayerId) -> Option<&Member> {
        self.everyone().find(|it| it.id == id)
    }

    fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.state
            .members
            .iter()
            .position(|it| it.id == player)
            .map(Seat)
    }

    fn to_move(&self) -> Option<&Member> {
        self.state.members.get(self.game.as_ref()?.turn()?.0)
    }

    /// A new game for the room's members, or `None` if their number does not suit the game or deck.
    fn new_game(&self, seed: u64) -> Option<Game> {
        let State {
            members,
            variant,
            length,
            calling,
            ..
        } = &self.state;
        variant.check_table(&self.deck, members.len()).ok()?;
        let seats = members.iter().map(|it| it.occupant).collect();
        let setup = room_setup(seats, *length, *calling, seed)?;
        Some(Game::new(*variant, self.deck.clone(), setup))
    }
}
