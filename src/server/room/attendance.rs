use std::collections::HashMap;

use crate::protocol::{PlayerId, Presence, Reaction};
use crate::server::limits::{GONE_AFTER, IDLE_AFTER, REACTION_LASTS, SLOW_AFTER};

/// The connection state of a room's players, which is kept only in memory. Times are in
/// milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct Attendance {
    pub now: u64,
    /// The time last seen, for a player who has not connected since the room was loaded.
    default_seen: u64,
    players: HashMap<PlayerId, PlayerActivity>,
}

#[derive(Clone, Debug, Default)]
struct PlayerActivity {
    sockets: usize,
    /// When the player last connected, disconnected or took their seat back.
    seen: u64,
    reaction: Option<(Reaction, u64)>,
}

impl Attendance {
    pub fn new(now: u64, default_seen: u64) -> Self {
        Self {
            now,
            default_seen,
            players: HashMap::new(),
        }
    }

    pub fn arrive(&mut self, player: PlayerId) {
        self.mark_seen(player).sockets += 1;
    }

    pub fn depart(&mut self, player: PlayerId) {
        self.mark_seen(player).sockets -= 1;
    }

    pub fn wake(&mut self, player: PlayerId) {
        self.mark_seen(player);
    }

    pub fn react(&mut self, player: PlayerId, reaction: Reaction) {
        self.players.entry(player).or_default().reaction = Some((reaction, self.now));
    }

    /// `awaited_since` is when the others began to wait for this player, if they are waiting.
    pub fn presence(&self, player: PlayerId, awaited_since: Option<u64>) -> Presence {
        let activity = self.players.get(&player);
        let (sockets, seen) = activity.map_or((0, self.default_seen), |it| (it.sockets, it.seen));
        match (sockets, awaited_since) {
            (0, _) if self.is_past(seen, GONE_AFTER) => Presence::Gone,
            (0, _) => Presence::Away,
            (_, Some(since)) if self.is_past(since.max(seen), IDLE_AFTER) => Presence::Idle,
            _ => Presence::Here,
        }
    }

    /// Whether a player for whom the others have waited since then should be warned.
    pub fn is_slow(&self, player: PlayerId, awaited_since: u64) -> bool {
        let activity = self.players.get(&player);
        activity.is_some_and(|it| self.is_past(awaited_since.max(it.seen), SLOW_AFTER))
    }

    pub fn reaction(&self, player: PlayerId) -> Option<Reaction> {
        let (reaction, at) = self.players.get(&player)?.reaction?;
        (!self.is_past(at, REACTION_LASTS)).then_some(reaction)
    }

    /// Removes disconnected people, unless they are still in the room.
    pub fn prune(&mut self, is_in_room: impl Fn(PlayerId) -> bool) {
        self.players
            .retain(|&player, activity| activity.sockets > 0 || is_in_room(player));
    }

    fn mark_seen(&mut self, player: PlayerId) -> &mut PlayerActivity {
        let activity = self.players.entry(player).or_default();
        activity.seen = self.now;
        activity
    }

    fn is_past(&self, start: u64, wait: u64) -> bool {
        self.now.saturating_sub(start) >= wait
    }
}
