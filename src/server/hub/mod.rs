//! The single thread that owns the rooms. It handles the waiting commands, stores their changes in
//! one commit, and only then notifies the clients.

mod handle;
mod holdings;
mod live_room;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};

use super::database::Database;
use super::limiter::Network;
use super::limits;
use super::room::{Context, Room};
use crate::deck::Deck;
use crate::protocol::{Code, Hello, Refusal};
use handle::{Command, Operation, Responder, SocketId};
pub use handle::{Handle, Membership, Outbox, encode};
use holdings::Holdings;
use live_room::LiveRoom;

/// How often the hub checks for changes caused only by time, such as expiry.
const TICK: Duration = Duration::from_secs(1);
const TICKS_TO_A_SWEEP: u32 = 60;
/// The most commands that share a commit.
const BATCH: usize = 256;
/// How long the hub may spend on computer moves before it handles commands again.
const COMPUTER_TIME_SLICE: Duration = Duration::from_millis(3);

pub struct Hub {
    database: Database,
    site_deck: Rc<Deck>,
    /// Only the rooms that have a player connected, or had one recently.
    rooms: HashMap<Code, LiveRoom>,
    holdings: Holdings,
    // These two fields hold work that waits for the next commit.
    touched: HashSet<Code>,
    responses: Vec<(Code, Responder, Result<(), Refusal>)>,
    /// The rooms in which it is a computer's turn.
    computer_queue: VecDeque<Code>,
    /// The current time, in milliseconds since 1970.
    now: u64,
}

impl Hub {
    pub fn new(database: Database, site_deck: Deck) -> Self {
        Self {
            database,
            site_deck: Rc::new(site_deck),
            rooms: HashMap::new(),
            holdings: Holdings::default(),
            touched: HashSet::new(),
            responses: Vec::new(),
            computer_queue: VecDeque::new(),
            now: 0,
        }
    }

    pub fn run(mut self, commands: &Receiver<Command>) {
        let (mut next_tick, mut ticks) = (Instant::now(), 0_u32);
        loop {
            let wait = match self.computer_queue.is_empty() {
                true => next_tick.saturating_duration_since(Instant::now()),
                false => Duration::ZERO,
            };
            let first = match commands.recv_timeout(wait) {
                Err(RecvTimeoutError::Disconnected) => return,
                received => received.ok(),
            };
            self.now = SystemTime::UNIX_EPOCH
                .elapsed()
                .map_or(0, |it| it.as_millis() as u64);
            for command in first.into_iter().chain(commands.try_iter().take(BATCH)) {
                if !self.handle(command) {
                    return self.commit_and_publish();
                }
            }
            self.move_computers();
            self.commit_and_publish();
            if Instant::now() >= next_tick {
                self.tick();
                if ticks % TICKS_TO_A_SWEEP == 0 {
                    self.sweep();
                }
                (next_tick, ticks) = (Instant::now() + TICK, ticks.wrapping_add(1));
            }
        }
    }

    /// Returns `false` if the hub should stop.
    fn handle(&mut self, command: Command) -> bool {
        match command {
            Command::Operation(code, socket, operation, responder) => {
                let done = self.apply(&code, socket, operation);
                if done.is_ok() {
                    self.touched.insert(code.clone());
                    self.queue_computer_move(&code);
                }
                self.responses.push((code, responder, done));
            }
            Command::Exit(code, socket) => {
                if let Some(live) = self.rooms.get_mut(&code) {
                    live.attendance.now = self.now;
                    live.close(socket, None);
                    self.touched.insert(code);
                }
            }
            Command::Health(responder) => _ = responder.send(self.database.is_healthy()),
            Command::Stop => return false,
        }
        true
    }

    fn apply(
        &mut self,
        code: &Code,
        socket: SocketId,
        operation: Operation,
    ) -> Result<(), Refusal> {
        if let Operation::Enter(hello, network, _) = &operation {
            let opener = matches!(hello, Hello::Open { .. }).then_some(*network);
            self.load_room(code, opener)?;
        }
        let live = self.rooms.get_mut(code).ok_or(Refusal::NoRoom)?;
        live.attendance.now = self.now;
        let player = live.player_at(socket).ok_or(Refusal::NoSeat);
        match operation {
            Operation::Enter(hello, _, outbox) => live.enter(socket, &hello, outbox),
            Operation::UseDeck(deck, network) => {
                let bytes = serde_json::to_string(&deck).map_or(0, |it| it.len());
                self.holdings.check_deck(code, network, bytes)?;
                if self.database.size()? + bytes > limits::DECK_BYTES.all {
                    return Err(Refusal::ServerFull);
                }
                live.room.use_deck(player?, deck.into(), &live.attendance)?;
                self.holdings.add_deck(code, network, bytes);
                Ok(())
            }
            Operation::Act(action) => {
                let context = Context {
                    attendance: &mut live.attendance,
                    site_deck: &self.site_deck,
                    random: &mut || getrandom::u64().expect("the system should have entropy"),
                };
                live.room.act(player?, action, context)
            }
        }
    }

    /// Loads the room into memory. If it does not exist and there is an `opener`, creates it.
    fn load_room(&mut self, code: &Code, opener: Option<Network>) -> Result<(), Refusal> {
        if self.rooms.contains_key(code) {
            return Ok(());
        }
        let room = match self.database.load(code, self.now, &self.site_deck)? {
            Some(room) => room,
            None => {
                let opener = opener.ok_or(Refusal::NoRoom)?;
                if self.database.count()? >= limits::ROOMS.all {
                    return Err(Refusal::ServerFull);
                }
                self.holdings.add_room(code, opener)?;
                Room::new(self.site_deck.clone(), self.now)
            }
        };
        self.rooms
            .insert(code.clone(), LiveRoom::new(room, self.now));
        Ok(())
    }

    fn queue_computer_move(&mut self, code: &Code) {
        let is_due = self
            .rooms
            .get(code)
            .is_some_and(|live| live.room.awaits_computer());
        if is_due && !self.computer_queue.contains(code) {
            self.computer_queue.push_back(code.clone());
        }
    }

    /// Makes one computer move per room in turn, so that one long game cannot block the others.
    fn move_computers(&mut self) {
        let start = Instant::now();
        while start.elapsed() < COMPUTER_TIME_SLICE
            && let Some(code) = self.computer_queue.pop_front()
        {
            if self
                .rooms
                .get_mut(&code)
                .is_some_and(|live| live.room.move_computer())
            {
                self.touched.insert(code.clone());
                self.computer_queue.push_back(code);
            }
        }
    }

    /// Commits the changes, or rolls them back if that fails, and then notifies the clients.
    fn commit_and_publish(&mut self) {
        let changes = self
            .touched
            .iter()
            .filter_map(|code| self.rooms.get(code)?.change(code));
        let changes: Vec<_> = changes.collect();
        let changed: HashSet<Code> = changes.iter().map(|it| it.code.clone()).collect();
        let is_stored = changes.is_empty() || self.database.commit(&changes).is_ok();
        for code in self.touched.drain() {
            let Some(live) = self.rooms.get_mut(&code) else {
                continue;
            };
            match (changed.contains(&code), is_stored) {
                (true, true) => live.keep_change(),
                (true, false) => live.undo_change(),
                (false, _) => {}
            }
            live.publish();
            if !live.room.has_own_deck() {
                self.holdings.remove_deck(&code);
            }
            if live.room.is_empty() {
                self.holdings.remove_room(&code);
                self.rooms.remove(&code);
            }
        }
        for (code, responder, done) in self.responses.drain(..) {
            let is_undone = !is_stored && changed.contains(&code);
            _ = responder.send(if is_undone {
                Err(Refusal::NotStored)
            } else {
                done
            });
        }
        if !is_stored {
            // The next tick tries again.
            self.computer_queue.clear();
        }
    }

    fn tick(&mut self) {
        self.rooms.retain(|code, live| {
            live.attendance.now = self.now;
            if live.room.expires() <= self.now {
                live.close_all(Refusal::NoRoom);
                return false;
            }
            if live.has_unpublished_changes() {
                live.publish();
            }
            if live.room.awaits_computer() && !self.computer_queue.contains(code) {
                self.computer_queue.push_back(code.clone());
            }
            !live.room.has_everyone_gone(&live.attendance)
        });
        self.database.scrub();
    }

    fn sweep(&mut self) {
        for code in self.database.sweep(self.now).unwrap_or_default() {
            self.holdings.remove_room(&code);
        }
    }
}
