//! How sockets' tasks reach the hub's thread.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{oneshot, watch};

use crate::deck::Deck;
use crate::protocol::{Action, Code, Hello, Refusal};

pub type SocketId = u64;
pub type Answer = oneshot::Sender<Result<(), Refusal>>;

/// The latest that there is to tell a socket, as messages ready to send.
#[derive(Clone, Default, PartialEq)]
pub struct Outbox {
    pub deck: Utf8Bytes,
    pub room: Utf8Bytes,
    pub closed: Option<Refusal>,
}

pub enum Command {
    /// It is answered once whatever it changed has been stored.
    Order(Code, SocketId, Order, Answer),
    Exit(Code, SocketId),
    Health(oneshot::Sender<bool>),
    Stop,
}

pub enum Order {
    Enter(Hello, watch::Sender<Outbox>),
    Act(Action),
    UseDeck(Box<Deck>),
}

pub struct Handle {
    commands: mpsc::Sender<Command>,
    next_socket: AtomicU64,
}

impl Handle {
    /// The channel needs no bound, since a connection waits for each answer.
    pub fn new() -> (Self, mpsc::Receiver<Command>) {
        let (commands, receiver) = mpsc::channel();
        (
            Self {
                commands,
                next_socket: AtomicU64::new(0),
            },
            receiver,
        )
    }

    pub async fn enter(&self, code: Code, hello: Hello) -> Result<Place, Refusal> {
        let (sender, outbox) = watch::channel(Outbox::default());
        let socket = self.next_socket.fetch_add(1, Ordering::Relaxed);
        let place = Place {
            commands: self.commands.clone(),
            code,
            socket,
            outbox,
        };
        place.order(Order::Enter(hello, sender)).await?;
        Ok(place)
    }

    /// Whether the hub is running, and its last commit worked.
    pub async fn is_storing(&self) -> bool {
        let (answer, answered) = oneshot::channel();
        _ = self.commands.send(Command::Health(answer));
        answered.await == Ok(true)
    }

    pub fn stop(&self) {
        _ = self.commands.send(Command::Stop);
    }
}

/// A socket's place in a room, until it is dropped.
pub struct Place {
    commands: mpsc::Sender<Command>,
    code: Code,
    socket: SocketId,
    outbox: watch::Receiver<Outbox>,
}

impl Place {
    /// Waits for news. `None` means that the hub has stopped.
    pub async fn changed(&mut self) -> Option<Outbox> {
        self.outbox.changed().await.ok()?;
        Some(self.outbox.borrow_and_update().clone())
    }

    pub async fn act(&self, action: Action) -> Result<(), Refusal> {
        self.order(Order::Act(action)).await
    }

    pub async fn use_deck(&self, deck: Deck) -> Result<(), Refusal> {
        self.order(Order::UseDeck(Box::new(deck))).await
    }

    async fn order(&self, order: Order) -> Result<(), Refusal> {
        let (answer, answered) = oneshot::channel();
        _ = (self.commands).send(Command::Order(
            self.code.clone(),
            self.socket,
            order,
            answer,
        ));
        answered.await.unwrap_or(Err(Refusal::NotStored))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        _ = self
            .commands
            .send(Command::Exit(self.code.clone(), self.socket));
    }
}
