//! The channel from the socket tasks to the hub's thread.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{oneshot, watch};

use crate::deck::Deck;
use crate::protocol::{Action, Code, Hello, Refusal, Reply};
use crate::server::limiter::Network;

pub type SocketId = u64;
pub type Responder = oneshot::Sender<Result<(), Refusal>>;

/// The latest state for a socket, as encoded messages that are ready to send.
#[derive(Clone, Default, PartialEq)]
pub struct Outbox {
    pub deck: Utf8Bytes,
    pub room: Utf8Bytes,
    pub closed: Option<Refusal>,
    /// The results to send before closing, to a player who has no seat any more.
    pub last_results: Option<Utf8Bytes>,
}

pub fn encode(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).unwrap_or_default().into()
}

pub enum Command {
    /// The hub responds only after it has stored the operation's changes.
    Operation(Code, SocketId, Operation, Responder),
    Exit(Code, SocketId),
    Health(oneshot::Sender<bool>),
    Stop,
}

pub enum Operation {
    Enter(Hello, Network, watch::Sender<Outbox>),
    Act(Action),
    UseDeck(Box<Deck>, Network),
}

pub struct Handle {
    commands: mpsc::Sender<Command>,
    next_socket: AtomicU64,
}

impl Handle {
    /// The channel can be unbounded, since each connection waits for each response.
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

    pub async fn enter(
        &self,
        code: Code,
        hello: Hello,
        network: Network,
    ) -> Result<Membership, Refusal> {
        let (sender, outbox) = watch::channel(Outbox::default());
        let socket = self.next_socket.fetch_add(1, Ordering::Relaxed);
        let membership = Membership {
            commands: self.commands.clone(),
            code,
            socket,
            network,
            outbox,
        };
        membership
            .request(Operation::Enter(hello, network, sender))
            .await?;
        Ok(membership)
    }

    /// Whether the hub is running, and its database works.
    pub async fn is_healthy(&self) -> bool {
        let (responder, response) = oneshot::channel();
        _ = self.commands.send(Command::Health(responder));
        response.await == Ok(true)
    }

    pub fn stop(&self) {
        _ = self.commands.send(Command::Stop);
    }
}

/// A socket's membership of a room. Dropping it removes the socket from the room.
pub struct Membership {
    commands: mpsc::Sender<Command>,
    code: Code,
    socket: SocketId,
    network: Network,
    outbox: watch::Receiver<Outbox>,
}

impl Membership {
    /// Waits for an update. Returns `None` if the hub has stopped.
    pub async fn changed(&mut self) -> Option<Outbox> {
        self.outbox.changed().await.ok()?;
        Some(self.outbox.borrow_and_update().clone())
    }

    pub async fn act(&self, action: Action) -> Result<(), Refusal> {
        self.request(Operation::Act(action)).await
    }

    pub async fn use_deck(&self, deck: Deck) -> Result<(), Refusal> {
        self.request(Operation::UseDeck(Box::new(deck), self.network))
            .await
    }

    async fn request(&self, operation: Operation) -> Result<(), Refusal> {
        let (responder, response) = oneshot::channel();
        _ = (self.commands).send(Command::Operation(
            self.code.clone(),
            self.socket,
            operation,
            responder,
        ));
        response.await.unwrap_or(Err(Refusal::NotStored))
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        _ = self
            .commands
            .send(Command::Exit(self.code.clone(), self.socket));
    }
}
