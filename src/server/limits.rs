//! All the limits, set so that a class of thirty sharing one IP address stays well within them.
//! `docs/online.md` lists them.

use std::time::Duration;

/// How many connections of any kind may be open at once.
pub const CONNECTIONS: Cap = Cap {
    each: 512,
    all: 10_000,
};
/// How many of the connections may be WebSockets.
pub const SOCKETS: Cap = Cap {
    each: 120,
    all: 8_000,
};
pub const SOCKETS_PER_SEAT: usize = 4;
pub const ROOMS: u32 = 50_000;

/// The rate for one socket. A message costs one per [`MESSAGE_UNIT`] bytes, rounded up.
pub const MESSAGES: Rate = Rate {
    burst: 40.0,
    per_second: 10.0,
};
pub const MESSAGE_UNIT: usize = 2048;
// These three rates apply to each address.
pub const NEW_SOCKETS: Rate = Rate {
    burst: 300.0,
    per_second: 10.0,
};
pub const NEW_ROOMS: Rate = Rate {
    burst: 120.0,
    per_second: 1.0 / 60.0,
};
pub const WRONG_CODES: Rate = Rate {
    burst: 150.0,
    per_second: 0.5,
};

/// How long a client has to send its headers or its hello, or to accept a message.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);
/// A socket is pinged this often, and dropped after two intervals of silence.
pub const HEARTBEAT: Duration = Duration::from_secs(8);
/// An HTTP connection is shut down gracefully after this long, and dropped after three times that.
pub const HTTP_LIFETIME: Duration = Duration::from_secs(60);

// The remaining times are in milliseconds, the unit that rooms use.
pub const GONE_AFTER: u64 = 20_000;
pub const IDLE_AFTER: u64 = 120_000;
pub const REACTION_LASTS: u64 = 4_000;
pub const HOUR: u64 = 3_600_000;
pub const ROOM_LASTS: u64 = 7 * 24 * HOUR;
pub const UNDEALT_ROOM_LASTS: u64 = 24 * HOUR;

/// A limit for each address, and a limit for all addresses together.
#[derive(Clone, Copy)]
pub struct Cap {
    pub each: usize,
    pub all: usize,
}

#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: f64,
    pub per_second: f64,
}
