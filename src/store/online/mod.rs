//! The online page's own reducer. The server's messages arrive as actions, and produce the same
//! [`Board`](super::Board) as a local game does.

mod connection;
mod playback;
mod session;

use super::{Action, BoardAction, PageState, State};
use crate::profile::{Revision, SeatToken};
use crate::protocol::{Code, Hello, Refusal, Reply};
use crate::rules::{Ending, Refused};
pub use connection::{Connection, Event, Status};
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
    /// Asks for a seat.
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
                if let (Hello::Join { token, .. }, Some(seat)) =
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
        let seat = SeatToken {
            token: hello.token().clone(),
            is_confirmed: store.seats.has_seat_in(&code),
            at,
        };
        (self.session, self.refusal) = (Some(RoomSession::new(code.clone(), hello)), None);
        vec![Action::KeepSeat(code, seat)]
    }

    fn on_reply(&mut self, reply: Reply, store: &State) -> Result<Vec<Action>, Refused> {
        use Refusal::{CodeTaken, InPlay, NoRoom, NoSeat, RoomFull};

        let (session, mut for_store) = (self.session_mut()?, Vec::new());
        let notice = |text: &str| Action::Notify(text.to_owned());
        session.connection.handle(Event::Message);
        match reply {
            Reply::Deck(deck) => session.deck = Some(deck),
            Reply::Room(room) => {
                if !store.seats.has_seat_in(&session.code) {
                    for_store.push(Action::ConfirmSeat(session.code.clone()));
                }
                for_store.extend(session.unseen_ending(&room).map(moved_on).map(notice));
                let result_before = session.result.clone();
                session.update(room);
                if session.result != result_before {
                    for_store.extend(session.result.clone().map(Action::Record));
                }
            }
            Reply::Pong => {}
            Reply::Refused(refusal) => {
                session.pending = None;
                // A late press is not an error, so no notice is shown.
                if refusal != Refusal::NotNow {
                    for_store.push(notice(refusal.message()));
                }
            }
            Reply::Closed(refusal @ (NoRoom | NoSeat | CodeTaken | RoomFull | InPlay)) => {
                // Another tab may have stored a newer token for this room.
                let seat = store.seats.get(&session.code);
                if seat.is_some_and(|it| it.token == *session.hello.token()) {
                    for_store.push(Action::DropSeat(session.code.clone()));
                }
                (self.session, self.refusal) = (None, Some(refusal));
            }
            Reply::Closed(refusal) => session.connection.handle(Event::Refused(refusal)),
        }
        Ok(for_store)
    }
}

fn moved_on(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "The room has moved on from that game. You won it.",
        Ending::Lost => "The room has moved on from that game. You lost it.",
        Ending::Tied => "The room has moved on from that game. It was a tie.",
    }
}
