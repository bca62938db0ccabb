//! Online play's part of the store. What the server says arrives as actions, and comes out as the
//! same [`Board`](super::Board) that a game on this device makes.

mod connection;
mod playback;
mod visit;

use super::{BoardAction, GameState, Shared, SharedAction};
use crate::profile::{GameResult, Revision, Ticket, Tickets};
use crate::protocol::{Code, Hello, Move, Refusal, Reply};
use crate::rules::{Ending, Refused};
pub use connection::{Connection, Event, Status};
pub use playback::EitherBoard;
pub use visit::Visit;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Online {
    pub tickets: Tickets,
    pub visit: Option<Visit>,
    /// Why the last visit ended, if the server ended it.
    pub turned_away: Option<Refusal>,
}

/// A time is in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The address names this room, or none. A ticket for it leads back to its seat.
    Arrive(Option<Code>, u64),
    /// Asks for a seat.
    Knock(Code, Hello, u64),
    Connection(Event),
    Heard(Reply),
    Board(Revision, BoardAction<Move>),
}

impl GameState for Online {
    type Action = Action;
    type Saved = Tickets;

    fn reduce(&mut self, action: Action, shared: &mut Shared) -> Result<(), Refused> {
        match action {
            Action::Arrive(code, _) if self.visit.as_ref().map(|it| &it.code) == code.as_ref() => {
                self.turned_away.take_if(|_| code.is_none());
            }
            Action::Arrive(code, now) => {
                (self.visit, self.turned_away) = (None, None);
                if let Some(code) = code.filter(|code| self.tickets.has_seat_in(code))
                    && let Some(Ticket { token, .. }) = self.tickets.get(&code).cloned()
                {
                    self.begin(code, Hello::Return { token }, now);
                }
            }
            Action::Knock(code, mut hello, now) => {
                // Someone who already has a seat there gets that one.
                if let (Hello::Join { token, .. }, Some(ticket)) =
                    (&mut hello, self.tickets.get(&code))
                {
                    token.clone_from(&ticket.token);
                }
                self.begin(code, hello, now);
            }
            Action::Connection(event) => self.visit()?.connection.hear(event),
            Action::Heard(reply) => self.hear_reply(reply, shared)?,
            Action::Board(revision, action) => self.visit()?.act(revision, action)?,
        }
        Ok(())
    }

    fn saved(&self) -> &Tickets {
        &self.tickets
    }

    /// Another tab may be in the same seat, but it is the server that keeps the two in step.
    fn catch_up(&mut self, saved: Tickets) -> bool {
        self.tickets = saved;
        false
    }

    fn hear(&mut self, action: &SharedAction) {
        if let (SharedAction::TabHidden(false), Some(visit)) = (action, &mut self.visit) {
            visit.connection.hear(Event::Woke);
        }
    }

    fn result(&self) -> Option<GameResult> {
        self.visit.as_ref()?.result.clone()
    }
}

impl Online {
    fn visit(&mut self) -> Result<&mut Visit, Refused> {
        self.visit.as_mut().ok_or(Refused)
    }

    fn begin(&mut self, code: Code, hello: Hello, at: u64) {
        let token = hello.token().clone();
        let is_confirmed = self.tickets.has_seat_in(&code);
        self.tickets.keep(
            code.clone(),
            Ticket {
                token,
                is_confirmed,
                at,
            },
        );
        (self.visit, self.turned_away) = (Some(Visit::new(code, hello)), None);
    }

    fn hear_reply(&mut self, reply: Reply, shared: &mut Shared) -> Result<(), Refused> {
        use Refusal::{CodeTaken, InPlay, NoRoom, NoSeat, RoomFull};

        let visit = self.visit.as_mut().ok_or(Refused)?;
        visit.connection.hear(Event::Heard);
        match reply {
            Reply::Deck(deck) => visit.deck = Some(deck),
            Reply::Room(room) => {
                self.tickets.confirm(&visit.code);
                if let Some(ending) = visit.unseen_ending(&room) {
                    shared.reduce(SharedAction::Notify(moved_on(ending).to_owned()));
                }
                visit.take_in(room);
            }
            Reply::Pong => {}
            Reply::Refused(refusal) => {
                visit.pending = None;
                // A late press needs no scolding.
                if refusal != Refusal::NotNow {
                    shared.reduce(SharedAction::Notify(refusal.message().to_owned()));
                }
            }
            Reply::Closed(refusal @ (NoRoom | NoSeat | CodeTaken | RoomFull | InPlay)) => {
                // Another tab may since have got a new seat there.
                if self
                    .tickets
                    .get(&visit.code)
                    .is_some_and(|it| it.token == *visit.hello.token())
                {
                    self.tickets.remove(&visit.code);
                }
                (self.visit, self.turned_away) = (None, Some(refusal));
            }
            Reply::Closed(refusal) => visit.connection.hear(Event::Refused(refusal)),
        }
        Ok(())
    }
}

fn moved_on(ending: Ending) -> &'static str {
    match ending {
        Ending::Won => "The room has moved on from that game. You won it.",
        Ending::Lost => "The room has moved on from that game. You lost it.",
        Ending::Tied => "The room has moved on from that game. It was a tie.",
    }
}
