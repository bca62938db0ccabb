//! The online page's own reducer. The server's messages arrive as actions, and produce the same
//! [`Board`](super::Board) as a local game does.

mod connection;
mod playback;
mod replay;
mod results;
mod session;

use super::{Action, BoardAction, PageState, State};
use crate::profile::{Revision, RoomSummary, SeatToken};
use crate::protocol::{Code, Hello, ROOM_LASTS, Refusal, Reply, Room};
use crate::rules::Refused;
pub use connection::{Connection, Event, Status};
pub use replay::replay_of;
pub use session::RoomSession;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Online {
    pub session: Option<RoomSession>,
    /// Why the last session ended, if the server ended it.
    pub refusal: Option<Refusal>,
}

/// Times are in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineAction {
    /// The URL names this room, or no room. A stored token for the room returns to its seat.
    Arrive(Option<Code>, u64),
    /// Asks for a seat, or to watch.
    Join(Code, Hello, u64),
    Connection(Event),
    Received(Reply),
    Board(Revision, BoardAction),
}

impl PageState for Online {
    type Action = OnlineAction;

    fn reduce(&mut self, action: OnlineAction, store: &State) -> Result<Vec<Action>, Refused> {
        match action {
            OnlineAction::Arrive(code, _) if self.code() == code.as_ref() => {
                self.refusal.take_if(|_| code.is_none());
            }
            OnlineAction::Arrive(code, now) => {
                *self = Self::default();
                if let Some(code) = code.filter(|code| store.seats.has_seat_in(code))
                    && let Some(SeatToken { token, .. }) = store.seats.get(&code).cloned()
                {
                    return Ok(self.connect(code, Hello::Return { token }, now, store));
                }
            }
            OnlineAction::Join(code, mut hello, now) => {
                // A player who already has a seat in this room reuses it.
                if let (Hello::Join { token, .. } | Hello::Watch { token, .. }, Some(seat)) =
                    (&mut hello, store.seats.get(&code))
                {
                    token.clone_from(&seat.token);
                }
                return Ok(self.connect(code, hello, now, store));
            }
            OnlineAction::Connection(event) => self.session_mut()?.connection.handle(event),
            OnlineAction::Received(reply) => return self.on_reply(reply, store),
            OnlineAction::Board(revision, action) => self.session_mut()?.act(revision, action)?,
        }
        Ok(Vec::new())
    }
}

impl Online {
    fn code(&self) -> Option<&Code> {
        self.session.as_ref().map(|it| &it.code)
    }

    fn session_mut(&mut self) -> Result<&mut RoomSession, Refused> {
        self.session.as_mut().ok_or(Refused)
    }

    fn connect(&mut self, code: Code, hello: Hello, at: u64, store: &State) -> Vec<Action> {
        let token = hello.token().clone();
        let is_stored = store.seats.get(&code).is_some_and(|it| it.token == token);
        (self.session, self.refusal) = (Some(RoomSession::new(code.clone(), hello, at)), None);
        Vec::from_iter((!is_stored).then(|| Action::KeepSeat(code, SeatToken::new(token, at))))
    }

    fn on_reply(&mut self, reply: Reply, store: &State) -> Result<Vec<Action>, Refused> {
        let (session, mut for_store) = (self.session_mut()?, Vec::new());
        session.connection.handle(Event::Message);
        match reply {
            Reply::Deck(deck) => session.deck = Some(deck),
            Reply::Room(room) => {
                for_store.extend(keep_seat(session, &room, store));
                let on_table = room.game.as_ref().map(|it| it.id);
                if session.moment().is_some_and(|(id, _)| Some(id) != on_table) {
                    // The notices were about the game that has left the table.
                    for_store.push(Action::ClearNotices);
                }
                for_store.extend(results::record(&room.results, on_table, store));
                for_store.extend(session.unseen_ending(&room).map(results::ending_notice));
                for_store.extend(session.missed_moves(&room).map(results::stand_in_notice));
                session.update(room);
            }
            Reply::Results(kept) => {
                for_store.push(Action::ClearNotices);
                for_store.extend(results::record(&kept, None, store));
            }
            Reply::Pong => {}
            Reply::Refused(refusal) => {
                session.pending = None;
                // A late press is not an error, so no notice is shown.
                if refusal != Refusal::NotNow {
                    for_store.push(Action::Notify(refusal.message()));
                }
            }
            Reply::Closed(refusal) if refusal.is_final() => {
                for_store.extend(lose_seat(session, refusal, store));
                (self.session, self.refusal) = (None, Some(refusal));
            }
            Reply::Closed(refusal) => session.connection.handle(Event::Refused(refusal)),
        }
        Ok(for_store)
    }
}

/// Stores that the token works, and how the room stands, if either is news to this tab.
fn keep_seat(session: &RoomSession, room: &Room, store: &State) -> Option<Action> {
    let last_seen = Some(RoomSummary::of(room));
    let is_news = session.room.as_deref().map(RoomSummary::of) != last_seen;
    let seat = SeatToken {
        is_confirmed: true,
        draft: store.seats.get(&session.code).and_then(|it| it.draft),
        last_seen,
        ..SeatToken::new(session.hello.token().clone(), session.began)
    };
    (is_news || !store.seats.has_seat_in(&session.code))
        .then(|| Action::KeepSeat(session.code.clone(), seat))
}

/// A token that has once worked is never deleted, because the server may have been started with
/// the wrong database. Its room only leaves the player's list, once it cannot be expected back.
fn lose_seat(session: &RoomSession, refusal: Refusal, store: &State) -> Option<Action> {
    let code = session.code.clone();
    // Another tab may have stored a newer token for this room.
    let seat = store
        .seats
        .get(&code)
        .filter(|it| it.token == *session.hello.token())?;
    let may_come_back = matches!(refusal, Refusal::NoRoom | Refusal::RoomDamaged)
        && session.began.saturating_sub(seat.at) < ROOM_LASTS;
    let gone = SeatToken {
        is_gone: true,
        last_seen: None,
        ..seat.clone()
    };
    match seat.is_confirmed {
        true => (!may_come_back).then_some(Action::KeepSeat(code, gone)),
        false => Some(Action::DropSeat(code)),
    }
}
