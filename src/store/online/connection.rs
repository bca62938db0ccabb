use crate::protocol::Refusal;

/// Keeps a socket open, reconnecting until the server refuses. A ping detects a socket that has
/// died silently, as happens when a phone changes network.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Connection {
    pub status: Status,
    /// Counts the attempts to connect. Each attempt opens a new socket.
    pub attempt: u32,
    /// How many attempts have failed in a row.
    failures: u32,
    /// How many messages have arrived. Each one restarts the timeout.
    messages: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Connecting,
    Live,
    /// No message has arrived for a while, so a ping has been sent.
    Pinged,
    /// Between attempts.
    Waiting,
    Stopped(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Message,
    Dropped,
    /// The [`timeout`](Connection::timeout) is over.
    TimedOut,
    /// The page has come back into view, or the network has changed.
    Woke,
    Refused(Refusal),
    /// The player asks for another try.
    Retry,
}

impl Connection {
    pub fn is_live(self) -> bool {
        matches!(self.status, Status::Live | Status::Pinged)
    }

    pub fn wants_socket(self) -> bool {
        self.is_live() || self.status == Status::Connecting
    }

    /// Whether the connection is down, and not just making its first attempt.
    pub fn is_in_trouble(self) -> bool {
        !self.is_live() && (self.attempt, self.status) != (0, Status::Connecting)
    }

    /// Whether the waits between attempts have grown long enough for a player to want to skip one.
    pub fn is_slow_to_retry(self) -> bool {
        self.failures > 4
    }

    /// The timeout for the current status, in milliseconds.
    pub fn timeout(self) -> Option<u32> {
        Some(match self.status {
            Status::Connecting => 10_000,
            Status::Live => 8_000,
            Status::Pinged => 5_000,
            // Firefox delays a new socket by more for each one that has failed, so make few tries.
            Status::Waiting => (250 << self.failures.min(7)).min(30_000),
            Status::Stopped(_) => return None,
        })
    }

    pub fn handle(&mut self, event: Event) {
        use Status::{Connecting, Live, Pinged, Stopped, Waiting};

        self.status = match (self.status, event) {
            (_, Event::Refused(refusal)) => Stopped(refusal),
            (Connecting | Live | Pinged, Event::Message) => {
                (self.failures, self.messages) = (0, self.messages.wrapping_add(1));
                Live
            }
            (Live, Event::TimedOut | Event::Woke) => Pinged,
            (Connecting | Live | Pinged, Event::Dropped | Event::TimedOut) => {
                self.failures = self.failures.saturating_add(1);
                Waiting
            }
            (Waiting, Event::TimedOut | Event::Woke) | (Waiting | Stopped(_), Event::Retry) => {
                self.attempt = self.attempt.wrapping_add(1);
                Connecting
            }
            (status, _) => status,
        };
    }
}
