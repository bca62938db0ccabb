//! One client's WebSocket. It has at most one request pending at the hub, and only the room's
//! latest state waiting to be sent, so no queue grows, however fast or slow the client is.

use std::num::NonZeroU32;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use governor::{DefaultDirectRateLimiter, RateLimiter};
use serde::Deserialize;
use tokio::time::{Duration, Instant, interval_at, timeout};

use super::app::App;
use super::hub::{Membership, Outbox, encode};
use super::limiter::{LimitedAction, Network};
use super::limits;
use super::listener::Peer;
use crate::protocol::{Code, Hello, Refusal, Reply, Request, VERSION};

/// The query string of a socket's URL. It has the room code so that a proxy can route by it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Destination {
    protocol: String,
    /// Present only if this server served the client's page.
    release: Option<String>,
    room: String,
}

enum End {
    /// The client will reconnect automatically.
    Dropped,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub async fn serve(socket: WebSocket, app: &App, peer: &Peer, network: Network, to: Destination) {
    let mut connection = Connection {
        socket,
        allowance: RateLimiter::direct(limits::MESSAGES),
        last_received: Instant::now(),
    };
    let mut stopping = peer.stopping.clone();
    let end = tokio::select! {
        Err(end) = run_session(&mut connection, app, network, to) => end,
        _ = stopping.changed() => End::Dropped,
    };
    _ = timeout(Duration::from_secs(1), connection.close(end)).await;
}

async fn run_session(
    connection: &mut Connection,
    app: &App,
    network: Network,
    to: Destination,
) -> Result<(), End> {
    app.limiter.spend(LimitedAction::NewSocket, network)?;
    let _permit = app.sockets.take(Some(network))?;
    if to.protocol != VERSION.to_string() || to.release.is_some_and(|it| it != app.site.release) {
        return Err(Refusal::Reload.into());
    }
    let hello = timeout(limits::CLIENT_TIMEOUT, connection.receive())
        .await
        .or(Err(End::Dropped))??;
    let hello = serde_json::from_str(&hello).or(Err(Refusal::Unreadable))?;
    let code = Code::read(&to.room).ok_or(Refusal::NoRoom)?;
    let mut membership = enter(app, network, code, hello).await?;

    let mut heartbeat = interval_at(Instant::now() + limits::HEARTBEAT, limits::HEARTBEAT);
    let mut sent = Outbox::default();
    loop {
        tokio::select! {
            // Send updates first, so that they always precede the reply to a later request.
            biased;
            outbox = membership.changed() =>
                connection.deliver(outbox.ok_or(End::Dropped)?, &mut sent).await?,
            text = connection.receive() =>
                if let Some(reply) = handle_request(&text?, &membership).await {
                    connection.send(Message::Text(reply)).await?;
                },
            _ = heartbeat.tick() =>
                match connection.last_received.elapsed() < 2 * limits::HEARTBEAT {
                    true => connection.send(Message::Ping(Default::default())).await?,
                    false => return Err(End::Dropped),
                },
        }
    }
}

async fn enter(
    app: &App,
    network: Network,
    code: Code,
    hello: Hello,
) -> Result<Membership, Refusal> {
    let spend = |action| app.limiter.spend(action, network);
    if let Hello::Return { .. } = hello {
        // A token that fits is not a guess, so a player with a seat can always return to it.
        let membership = app.hub.enter(code, hello, network).await;
        if let Err(Refusal::NoRoom | Refusal::NoSeat) = membership {
            spend(LimitedAction::TryCode)?;
        }
        return membership;
    }
    if let Hello::Open { .. } = hello {
        spend(LimitedAction::NewRoom)?;
    }
    spend(LimitedAction::TryCode)?;
    app.hub.enter(code, hello, network).await
}

/// Handles a request, and returns the direct reply, if any. Room updates are sent separately.
async fn handle_request(text: &str, membership: &Membership) -> Option<Utf8Bytes> {
    let done = match serde_json::from_str(text) {
        Ok(Request::Ping) => return Some(encode(&Reply::Pong)),
        Ok(Request::Act(action)) => membership.act(action).await,
        // Checking a deck is slow, so it runs on a blocking thread and delays no other room.
        Ok(Request::Deck(deck)) => match tokio::task::spawn_blocking(|| deck.into_deck()).await {
            Ok(Some(deck)) => membership.use_deck(deck).await,
            _ => Err(Refusal::BadDeck),
        },
        Err(_) => Err(Refusal::Unreadable),
    };
    done.err().map(|refusal| encode(&Reply::Refused(refusal)))
}

struct Connection {
    socket: WebSocket,
    allowance: DefaultDirectRateLimiter,
    last_received: Instant,
}

impl Connection {
    /// Receives the next text message.
    async fn receive(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Dropped)?;
            let message = message.or(Err(Refusal::Unreadable))?;
            let length = message.to_text().map_or(0, str::len);
            let cost = NonZeroU32::new(length.div_ceil(limits::MESSAGE_UNIT) as u32);
            let allowed = self.allowance.check_n(cost.unwrap_or(NonZeroU32::MIN));
            self.last_received = Instant::now();
            match message {
                _ if allowed != Ok(Ok(())) => return Err(Refusal::TooFast.into()),
                Message::Text(text) => return Ok(text),
                Message::Binary(_) => return Err(Refusal::Unreadable.into()),
                Message::Close(_) => return Err(End::Dropped),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn deliver(&mut self, outbox: Outbox, sent: &mut Outbox) -> Result<(), End> {
        if let Some(refusal) = outbox.closed {
            if let Some(results) = outbox.last_results {
                self.send(Message::Text(results)).await?;
            }
            return Err(refusal.into());
        }
        if outbox.deck != sent.deck {
            self.send(Message::Text(outbox.deck.clone())).await?;
        }
        self.send(Message::Text(outbox.room.clone())).await?;
        *sent = outbox;
        Ok(())
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(limits::CLIENT_TIMEOUT, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(End::Dropped)
    }

    async fn close(&mut self, end: End) -> Result<(), End> {
        if let End::Refused(refusal) = end {
            let closed = encode(&Reply::Closed(refusal));
            self.send(Message::Text(closed)).await?;
        }
        self.send(Message::Close(None)).await?;
        // Closing with unread data could reset the connection and lose the last message sent.
        while let Some(Ok(_)) = self.socket.recv().await {}
        Ok(())
    }
}
