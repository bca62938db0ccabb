//! Caps the rooms and decks that each network holds. The counts are only in memory, so that no
//! player's address is ever stored, and a restart begins them again.

use std::collections::HashMap;

use crate::protocol::{Code, Refusal};
use crate::server::limiter::Network;
use crate::server::limits::{DECK_BYTES, ROOMS};

#[derive(Default)]
pub struct Holdings {
    /// The network that opened each room.
    rooms: HashMap<Code, Network>,
    /// The network that sent each room its own deck, and the deck's size.
    decks: HashMap<Code, (Network, usize)>,
}

impl Holdings {
    pub fn add_room(&mut self, code: &Code, network: Network) -> Result<(), Refusal> {
        if self.rooms.values().filter(|&&it| it == network).count() >= ROOMS.each {
            return Err(Refusal::TooManyRooms);
        }
        self.rooms.insert(code.clone(), network);
        Ok(())
    }

    /// Checks that a deck of this size fits, in place of the one that the room has.
    pub fn check_deck(&self, code: &Code, network: Network, bytes: usize) -> Result<(), Refusal> {
        let others = (self.decks.iter()).filter(|(room, it)| *room != code && it.0 == network);
        let held: usize = others.map(|(_, it)| it.1).sum();
        (held + bytes <= DECK_BYTES.each)
            .then_some(())
            .ok_or(Refusal::TooManyDecks)
    }

    pub fn add_deck(&mut self, code: &Code, network: Network, bytes: usize) {
        self.decks.insert(code.clone(), (network, bytes));
    }

    pub fn remove_deck(&mut self, code: &Code) {
        self.decks.remove(code);
    }

    pub fn remove_room(&mut self, code: &Code) {
        self.rooms.remove(code);
        self.remove_deck(code);
    }
}
