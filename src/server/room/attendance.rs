use std::collections::HashMap;

use crate::protocol::{PlayerId, Presence, Reaction};
use crate::server::limits::{GONE_AFTER, IDLE_AFTER, REACTION_LASTS};

/// What is known of a room's players only while they are about, and so is never stored.
/// Times are in milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct Attendance {
    pub now: u64,
    /// The time last seen, for a player who has not connected since the room was loaded.
    default_seen: u64,
    visits: HashMap<PlayerId, RoomSession>,
}

#[derive(Clone, Debug, Default)]
struct RoomSession {
    sockets: usize,
    /// When they last came, went or asked for their seat back.
    seen: u64,
    reaction: Option<(Reaction, u64)>,
}

impl Attendance {
    pub fn new(now: u64, default_seen: u64) -> Self {
        Self {
            now,
            default_seen,
            visits: HashMap::new(),
        }
    }

    pub fn arrive(&mut self, player: PlayerId) {
        self.notice(player).sockets += 1;
    }

    pub fn depart(&mut self, player: PlayerId) {
        self.notice(player).sockets -= 1;
    }

    pub fn wake(&mut self, player: PlayerId) {
        self.notice(player);
    }

    pub fn react(&mut self, player: PlayerId, reaction: Reaction) {
        self.visits.entry(player).or_default().reaction = Some((reaction, self.now));
    }

    /// `awaited_since` is when the others began to wait for them, if they do.
    pub fn presence(&self, player: PlayerId, awaited_since: Option<u64>) -> Presence {
        let visit = self.visits.get(&player);
        let (sockets, seen) = visit.map_or((0, self.default_seen), |it| (it.sockets, it.seen));
        match (sockets, awaited_since) {
            (0, _) if self.is_past(seen, GONE_AFTER) => Presence::Gone,
            (0, _) => Presence::Away,
            (_, Some(since)) if self.is_past(since.max(seen), IDLE_AFTER) => Presence::Idle,
            _ => Presence::Here,
        }
    }

    pub fn reaction(&self, player: PlayerId) -> Option<Reaction> {
        let (reaction, at) = self.visits.get(&player)?.reaction?;
        (!self.is_past(at, REACTION_LASTS)).then_some(reaction)
    }

    /// Forgets those who are not connected, unless they still have a seat.
    pub fn tidy(&mut self, is_seated: impl Fn(PlayerId) -> bool) {
        self.visits
            .retain(|&player, visit| visit.sockets > 0 || is_seated(player));
    }

    fn notice(&mut self, player: PlayerId) -> &mut RoomSession {
        let visit = self.visits.entry(player).or_default();
        visit.seen = self.now;
        visit
    }

    fn is_past(&self, start: u64, wait: u64) -> bool {
        self.now.saturating_sub(start) >= wait
    }
}
