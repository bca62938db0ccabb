//! Every limit, set so that a class of thirty behind one address has room to spare.
//! `docs/online.md` lists them.

use std::time::Duration;

/// How many connections of any kind are open at once.
pub const CONNECTIONS: Cap = Cap {
    each: 512,
    all: 10_000,
};
/// How many of those are players' sockets.
pub const SOCKETS: Cap = Cap {
    each: 120,
    all: 8_000,
};
pub const SOCKETS_PER_SEAT: usize = 4;
pub const ROOMS: u32 = 50_000;

/// From one socket. A long message counts once for each [`MESSAGE_UNIT`] that it begins.
pub const MESSAGES: Rate = Rate {
    burst: 40.0,
    per_second: 10.0,
};
pub const MESSAGE_UNIT: usize = 2048;
// These three are for one address.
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

/// For a client to send its headers or its hello, or to take a message.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A socket is pinged this often, and dropped if it has been silent for two of these.
pub const HEARTBEAT: Duration = Duration::from_secs(8);
/// An HTTP connection is asked to finish after this long, and cut after three times as long.
pub const HTTP_LIFETIME: Duration = Duration::from_secs(60);

// The rest are in milliseconds, as rooms keep their time.
pub const GONE_AFTER: u64 = 20_000;
pub const IDLE_AFTER: u64 = 120_000;
pub const REACTION_LASTS: u64 = 4_000;
pub const HOUR: u64 = 3_600_000;
pub const ROOM_LASTS: u64 = 7 * 24 * HOUR;
pub const UNDEALT_ROOM_LASTS: u64 = 24 * HOUR;

/// The most from one address, and from all of them.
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
