//! Who has a seat, and who watches.

use std::rc::Rc;

use super::{Attendance, Member, Room, State, key_of};
use crate::deck::Deck;
use crate::protocol::{MAX_NAME, MAX_WATCHERS, PlayerId, Presence, Refusal, Token, may_remove};
use crate::rules::sleuth::Occupant;
use crate::server::limits::HOUR;

impl Room {
    /// Seats a new player. If the room is full, the player replaces a computer.
    pub fn join(&mut self, token: &Token, name: &str, now: u64) -> Result<PlayerId, Refusal> {
        if self.game.is_some() || !self.free_a_seat() {
            return Err(match self.game {
                _ if !self.state.allows_watching => Refusal::NoSeatOrWatching,
                Some(_) => Refusal::InPlay,
                None => Refusal::RoomFull,
            });
        }
        let player = self.new_person(token, name);
        let id = player.id;
        self.state.members.push(player);
        self.state.touched = now;
        Ok(id)
    }

    /// Lets a new watcher in.
    pub fn watch(
        &mut self,
        token: &Token,
        name: &str,
        wants_seat: bool,
        attendance: &Attendance,
    ) -> Result<PlayerId, Refusal> {
        self.check_watcher(token)?;
        self.make_room_for_watcher(attendance)?;
        let watcher = Member {
            wants_seat,
            ..self.new_person(token, name)
        };
        let id = watcher.id;
        self.state.watchers.push(watcher);
        Ok(id)
    }

    /// A returning player takes their seat back from any stand-in, and delays the room's expiry. A
    /// watcher in the lobby gets any seat that they were waiting for.
    pub fn on_connect(&mut self, person: PlayerId, attendance: &Attendance) {
        if let Some(seat) = self.seat_of(person) {
            self.state.members[seat.0].has_stand_in = false;
            // At most once an hour, so that not every reconnection writes to the database.
            if attendance.now.saturating_sub(self.state.touched) > HOUR {
                self.state.touched = attendance.now;
            }
        } else if self.game.is_none() {
            self.seat_waiting_watchers(attendance);
        }
    }

    pub(super) fn new_member(&mut self, occupant: Occupant) -> Member {
        let id = self.state.next_id;
        self.state.next_id = id.wrapping_add(1);
        Member {
            id,
            occupant,
            ..Member::default()
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.state.members.len() >= self.state.variant.max_seats()
    }

    /// Gives seats to the watchers who are waiting and connected.
    pub(super) fn seat_waiting_watchers(&mut self, attendance: &Attendance) {
        let is_waiting =
            |it: &Member| it.wants_seat && attendance.presence(it.id, None) == Presence::Here;
        while let Some(at) = self.state.watchers.iter().position(is_waiting)
            && self.free_a_seat()
        {
            let mut player = self.state.watchers.remove(at);
            player.wants_seat = false;
            self.state.members.push(player);
        }
    }

    /// A watcher who asks for a seat goes to the back of the queue.
    pub(super) fn want_seat(&mut self, watcher: PlayerId, wants_seat: bool) {
        let watchers = &mut self.state.watchers;
        let is_changed = |it: &Member| it.id == watcher && it.wants_seat != wants_seat;
        if let Some(at) = watchers.iter().position(is_changed) {
            watchers[at].wants_seat = wants_seat;
            watchers[at..].rotate_left(1);
        }
    }

    pub(super) fn unseat(
        &mut self,
        player: PlayerId,
        attendance: &Attendance,
    ) -> Result<(), Refusal> {
        let seat = self.seat_of(player).filter(|_| self.has(player));
        let seat = seat.ok_or(Refusal::NotNow)?;
        if !self.state.allows_watching && self.host(attendance) != Some(player) {
            return Err(Refusal::NoWatching);
        }
        self.make_room_for_watcher(attendance)?;
        let is_first = self.people().all(|it| it.id >= player);
        let has_owner = self.everyone().any(|it| it.is_owner);
        let mut watcher = self.state.members.remove(seat.0);
        watcher.is_owner |= is_first && !has_owner;
        self.state.watchers.push(watcher);
        Ok(())
    }

    /// Allowing it again also lets those who were removed come back.
    pub(super) fn allow_watching(&mut self, host: PlayerId, is_allowed: bool) {
        self.state.allows_watching = is_allowed;
        self.state.removed.clear();
        (self.state.watchers).retain(|it| is_allowed || it.is_owner || it.id == host);
    }

    pub(super) fn remove(&mut self, host: PlayerId, id: PlayerId) -> Result<(), Refusal> {
        let State {
            members,
            watchers,
            removed,
            ..
        } = &mut self.state;
        let is_it = |it: &Member| it.id == id && id != host && !it.is_owner;
        if let Some(at) = watchers.iter().position(is_it) {
            removed.extend(watchers.remove(at).key);
            removed.drain(..removed.len().saturating_sub(MAX_WATCHERS));
            return Ok(());
        }
        let at = members
            .iter()
            .position(|it| is_it(it) && may_remove(host, id, it.occupant));
        members.remove(at.filter(|_| self.game.is_none()).ok_or(Refusal::NotNow)?);
        Ok(())
    }

    pub(super) fn leave(
        &mut self,
        person: PlayerId,
        attendance: &Attendance,
        site_deck: &Rc<Deck>,
    ) {
        match self.seat_of(person) {
            None => self.state.watchers.retain(|it| it.id != person),
            Some(seat) if self.game.is_none() => _ = self.state.members.remove(seat.0),
            Some(seat) => {
                self.record_result(seat);
                let members = &mut self.state.members;
                (members[seat.0].key, members[seat.0].has_stand_in) = (None, true);
                // The others' rematch requests assumed that this player would take part.
                members.iter_mut().for_each(|it| it.wants_rematch = false);
            }
        }
        // A watcher who has only closed their tab does not keep the room open.
        let stays = |it: &Member| it.is_owner || attendance.presence(it.id, None) != Presence::Gone;
        if self.people().next().is_none() && !self.state.watchers.iter().any(stays) {
            // A closed room keeps only the results that have not been collected.
            let results = std::mem::take(&mut self.state.results);
            let (next_id, has_dealt) = (self.state.next_id, self.state.has_dealt);
            *self = Self::new(site_deck.clone(), self.state.touched);
            self.state.results = results;
            (self.state.next_id, self.state.has_dealt) = (next_id, has_dealt);
        }
    }

    fn new_person(&mut self, token: &Token, name: &str) -> Member {
        let name = name.trim().chars().filter(|it| !it.is_control());
        Member {
            name: name.take(MAX_NAME).collect(),
            key: Some(key_of(token)),
            ..self.new_member(Occupant::Person)
        }
    }

    /// Returns whether one more person can sit down. If need be, it removes a computer.
    fn free_a_seat(&mut self) -> bool {
        let (variant, count) = (self.state.variant, self.state.members.len());
        // A rematch is dealt at once, so the host has no chance to choose a larger deck.
        let has_cards = self.game.is_none() || variant.check_table(&self.deck, count + 1).is_ok();
        if !self.is_full() && has_cards {
            return true;
        }
        let members = &mut self.state.members;
        let computer = members
            .iter()
            .rposition(|it| it.occupant != Occupant::Person);
        computer.map(|at| members.remove(at)).is_some()
    }

    /// At the limit, removes a watcher who has gone, but never the room's owner.
    fn make_room_for_watcher(&mut self, attendance: &Attendance) -> Result<(), Refusal> {
        if self.state.watchers.len() >= MAX_WATCHERS {
            let has_gone = |it: &Member| attendance.presence(it.id, None) == Presence::Gone;
            let watchers = &mut self.state.watchers;
            let at = watchers.iter().position(|it| has_gone(it) && !it.is_owner);
            watchers.remove(at.ok_or(Refusal::TooManyWatchers)?);
        }
        Ok(())
    }
}
