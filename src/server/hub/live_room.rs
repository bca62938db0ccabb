use std::rc::Rc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::watch;

use super::handle::{Outbox, SocketId};
use crate::deck::Deck;
use crate::protocol::{Code, Hello, Player, PlayerId, Refusal, Reply};
use crate::server::database::Change;
use crate::server::limits::SOCKETS_PER_SEAT;
use crate::server::room::{Attendance, Room};
use crate::server::socket::encode;

/// A room that is in memory, and the sockets that are in it.
pub struct LiveRoom {
    pub room: Room,
    pub attendance: Attendance,
    /// As the database has it. For a new room, that is with nobody in it.
    stored: Room,
    sockets: Vec<Socket>,
    /// As the sockets were last told.
    told: Vec<Player>,
    /// The stored deck's message.
    deck: Utf8Bytes,
}

struct Socket {
    id: SocketId,
    player: PlayerId,
    outbox: watch::Sender<Outbox>,
}

fn deck_message(deck: &Rc<Deck>) -> Utf8Bytes {
    encode(&Reply::Deck(deck.clone()))
}

impl LiveRoom {
    pub fn new(room: Room, now: u64) -> Self {
        Self {
            attendance: room.attendance(now),
            stored: room.clone(),
            sockets: Vec::new(),
            told: Vec::new(),
            deck: deck_message(room.deck()),
            room,
        }
    }

    /// Any hello with a token that has a seat is a return, so each can safely be said twice.
    pub fn enter(
        &mut self,
        id: SocketId,
        hello: &Hello,
        outbox: watch::Sender<Outbox>,
    ) -> Result<(), Refusal> {
        let (room, now) = (&mut self.room, self.attendance.now);
        let player = match (room.holder_of(hello.token()), hello, room.is_deserted()) {
            (Some(player), ..) => player,
            (None, Hello::Open { token, name }, true)
            | (None, Hello::Join { token, name }, false) => room.join(token, name, now)?,
            (None, Hello::Open { .. }, false) => return Err(Refusal::CodeTaken),
            (None, Hello::Return { .. }, false) => return Err(Refusal::NoSeat),
            (None, _, true) => return Err(Refusal::NoRoom),
        };
        room.welcome_back(player, now);
        // The oldest makes way, since it may well be dead.
        let own: Vec<SocketId> = self
            .sockets
            .iter()
            .filter(|it| it.player == player)
            .map(|it| it.id)
            .collect();
        if own.len() >= SOCKETS_PER_SEAT {
            self.close(own[0], Some(Refusal::TooManyTabs));
        }
        self.attendance.arrive(player);
        self.sockets.push(Socket { id, player, outbox });
        Ok(())
    }

    pub fn player_at(&self, socket: SocketId) -> Option<PlayerId> {
        self.sockets
            .iter()
            .find(|it| it.id == socket)
            .map(|it| it.player)
    }

    /// Takes a socket out of the room, and tells it why if it is still listening.
    pub fn close(&mut self, socket: SocketId, why: Option<Refusal>) {
        if let Some(at) = self.sockets.iter().position(|it| it.id == socket) {
            let socket = self.sockets.remove(at);
            socket.outbox.send_modify(|outbox| outbox.closed = why);
            self.attendance.depart(socket.player);
        }
    }

    pub fn close_all(&mut self, why: Refusal) {
        while let Some(socket) = self.sockets.first() {
            self.close(socket.id, Some(why));
        }
    }

    /// What the database has yet to be told, if anything.
    pub fn change<'a>(&'a self, code: &'a Code) -> Option<Change<'a>> {
        let has_new_deck = !Rc::ptr_eq(self.room.deck(), self.stored.deck());
        let is_changed = has_new_deck || self.room.state() != self.stored.state();
        is_changed.then_some(Change {
            code,
            room: &self.room,
            has_new_deck: has_new_deck || self.stored.is_deserted(),
        })
    }

    pub fn keep_change(&mut self) {
        if !Rc::ptr_eq(self.room.deck(), self.stored.deck()) {
            self.deck = deck_message(self.room.deck());
        }
        self.stored.clone_from(&self.room);
    }

    pub fn undo_change(&mut self) {
        self.room.clone_from(&self.stored);
    }

    pub fn has_news(&self) -> bool {
        self.told != self.room.players(&self.attendance)
    }

    /// Gives each socket its own view, unless it has had just that.
    pub fn publish(&mut self) {
        let unseated = self
            .sockets
            .iter()
            .filter(|it| !self.room.is_seated(it.player));
        for socket in unseated.map(|it| it.id).collect::<Vec<_>>() {
            self.close(socket, Some(Refusal::NoSeat));
        }
        self.attendance.tidy(|player| self.room.is_seated(player));
        for socket in &self.sockets {
            let Some(view) = self.room.view(socket.player, &self.attendance) else {
                continue;
            };
            let (deck, room) = (self.deck.clone(), encode(&Reply::Room(Rc::new(view))));
            let latest = Outbox {
                deck,
                room,
                closed: None,
            };
            socket
                .outbox
                .send_if_modified(|it| std::mem::replace(it, latest) != *it);
        }
        self.told = self.room.players(&self.attendance);
    }
}
