//! One page's socket. It has one request with the hub at a time, and only the latest state of its
//! room waiting to be sent, so however fast or slow a client is, nothing piles up.

use std::net::IpAddr;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use serde::Deserialize;
use tokio::time::{Duration, Instant, interval_at, timeout};

use super::hub::{Outbox, Place};
use super::limiter::{Bucket, Held, LimitedAction};
use super::listener::Peer;
use super::{App, limits};
use crate::protocol::{Code, Hello, Refusal, Reply, Request, VERSION};

/// The query of a socket's address. The room is there so that a proxy can route by it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Destination {
    protocol: String,
    /// Only a page that this server sent has one.
    release: Option<String>,
    room: String,
}

enum End {
    /// The page will try again by itself.
    Dropped,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub async fn serve(socket: WebSocket, app: &App, peer: &Peer, address: IpAddr, to: Destination) {
    let mut line = Line {
        socket,
        allowance: Bucket::new(limits::MESSAGES),
        heard: Instant::now(),
    };
    let mut stopping = peer.stopping.clone();
    let end = tokio::select! {
        Err(end) = converse(&mut line, app, address, to) => end,
        _ = stopping.changed() => End::Dropped,
    };
    _ = timeout(Duration::from_secs(1), line.close(end)).await;
}

async fn converse(line: &mut Line, app: &App, address: IpAddr, to: Destination) -> Result<(), End> {
    app.limiter.spend(LimitedAction::NewSocket, address)?;
    let _pass = app.limiter.admit(Held::Socket, Some(address))?;
    if to.protocol != VERSION.to_string() || to.release.is_some_and(|it| it != app.site.release) {
        return Err(Refusal::Reload.into());
    }
    let hello = timeout(limits::PATIENCE, line.hear())
        .await
        .or(Err(End::Dropped))??;
    let hello = serde_json::from_str(&hello).or(Err(Refusal::Unreadable))?;
    let code = Code::read(&to.room).ok_or(Refusal::NoRoom)?;
    let mut place = enter(app, address, code, hello).await?;

    let mut heartbeat = interval_at(Instant::now() + limits::HEARTBEAT, limits::HEARTBEAT);
    let mut sent = Outbox::default();
    loop {
        tokio::select! {
            // News goes first, so that it always comes before the answer to a later request.
            biased;
            outbox = place.changed() => line.deliver(outbox.ok_or(End::Dropped)?, &mut sent).await?,
            text = line.hear() => if let Some(answer) = answer(&text?, &place).await {
                line.send(Message::Text(answer)).await?;
            },
            _ = heartbeat.tick() => match line.heard.elapsed() < 2 * limits::HEARTBEAT {
                true => line.send(Message::Ping(Default::default())).await?,
                false => return Err(End::Dropped),
            },
        }
    }
}

async fn enter(app: &App, address: IpAddr, code: Code, hello: Hello) -> Result<Place, Refusal> {
    // Paid for first, or many sockets could guess at once. A token that fits is no guess, so
    // someone who has a seat always gets back to it.
    let guess = app.limiter.spend(LimitedAction::WrongCode, address);
    match hello {
        Hello::Open { .. } => guess.and_then(|()| {
            let allowed = app.limiter.spend(LimitedAction::NewRoom, address);
            allowed.inspect_err(|_| app.limiter.refund(LimitedAction::WrongCode, address))
        })?,
        Hello::Join { .. } => guess?,
        Hello::Return { .. } => {}
    }
    let place = app.hub.enter(code, hello).await;
    match (&place, guess) {
        (Err(Refusal::NoRoom | Refusal::NoSeat | Refusal::CodeTaken), _) => guess?,
        (_, Ok(())) => app.limiter.refund(LimitedAction::WrongCode, address),
        (_, Err(_)) => {}
    }
    place
}

/// What to say to a request, besides any news of the room.
async fn answer(text: &str, place: &Place) -> Option<Utf8Bytes> {
    let done = match serde_json::from_str(text) {
        Ok(Request::Ping) => return Some(encode(&Reply::Pong)),
        Ok(Request::Act(action)) => place.act(action).await,
        // Checking a deck takes a while, which no other room should wait for.
        Ok(Request::Deck(deck)) => match tokio::task::spawn_blocking(|| deck.into_deck()).await {
            Ok(Some(deck)) => place.use_deck(deck).await,
            _ => Err(Refusal::BadDeck),
        },
        Err(_) => Err(Refusal::Unreadable),
    };
    done.err().map(|refusal| encode(&Reply::Refused(refusal)))
}

pub fn encode(reply: &Reply) -> Utf8Bytes {
    serde_json::to_string(reply).unwrap_or_default().into()
}

struct Line {
    socket: WebSocket,
    allowance: Bucket,
    heard: Instant,
}

impl Line {
    /// The next message that is text.
    async fn hear(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Dropped)?;
            let message = message.or(Err(Refusal::Unreadable))?;
            let length = message.to_text().map_or(0, str::len);
            let cost = length.div_ceil(limits::MESSAGE_UNIT).max(1);
            self.heard = Instant::now();
            match message {
                _ if !self.allowance.spend(cost as f64, self.heard) => {
                    return Err(Refusal::TooFast.into());
                }
                Message::Text(text) => return Ok(text),
                Message::Binary(_) => return Err(Refusal::Unreadable.into()),
                Message::Close(_) => return Err(End::Dropped),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    async fn deliver(&mut self, outbox: Outbox, sent: &mut Outbox) -> Result<(), End> {
        if let Some(refusal) = outbox.closed {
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
        let sent = timeout(limits::PATIENCE, self.socket.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(End::Dropped)
    }

    async fn close(&mut self, end: End) -> Result<(), End> {
        if let End::Refused(refusal) = end {
            let last_word = encode(&Reply::Closed(refusal));
            self.send(Message::Text(last_word)).await?;
        }
        self.send(Message::Close(None)).await?;
        // Hanging up with anything unread could throw away what has just been sent.
        while let Some(Ok(_)) = self.socket.recv().await {}
        Ok(())
    }
}
