//! Sets of worlds. A world is one way in which the suspects could fill the places and the things.

use super::{Clue, MAX_SUSPECTS, Person, Slot, Suspect, Suspects};

/// A set of worlds, as a table of bits. An order of the suspects says who is in each place, or who
/// has each thing. The table has a row for each order of places, and a bit for each of things.
#[derive(Clone)]
pub struct Worlds {
    /// Sorted by who is at the scene.
    rows: Vec<u128>,
    rows_per_culprit: usize,
}

impl Worlds {
    pub fn and(&self, other: &Self) -> Self {
        let rows = self.rows.iter().zip(&other.rows).map(|(a, b)| a & b);
        Self {
            rows: rows.collect(),
            ..*self
        }
    }

    /// Everyone who is at the scene in a world that is in both sets.
    pub fn culprits_with(&self, other: &Self) -> Suspects {
        let size = self.rows_per_culprit;
        let tables = self.rows.chunks(size).zip(other.rows.chunks(size));
        let overlap = |a: &[u128], b: &[u128]| a.iter().zip(b).any(|(a, b)| a & b != 0);
        let possible = (0..).zip(tables).filter(|(_, (a, b))| overlap(a, b));
        possible.map(|(suspect, _)| suspect).collect()
    }
}

/// Every world for one cast.
pub struct AllWorlds<'a> {
    cast: &'a [Person],
    /// Every order of the suspects, sorted. Five have 120, which is why they fit in a `u128`.
    orders: Vec<Vec<Suspect>>,
    /// For each thing and each suspect, the orders in which that suspect has that thing.
    holds: [[u128; MAX_SUSPECTS]; MAX_SUSPECTS],
}

impl<'a> AllWorlds<'a> {
    pub fn new(cast: &'a [Person]) -> Self {
        let mut orders = vec![Vec::new()];
        for _ in cast {
            let longer = |order: &Vec<Suspect>| {
                let unused = (0..cast.len()).filter(|it| !order.contains(it));
                unused
                    .map(|it| [order, &[it][..]].concat())
                    .collect::<Vec<_>>()
            };
            orders = orders.iter().flat_map(longer).collect();
        }
        let mut holds = [[0; MAX_SUSPECTS]; MAX_SUSPECTS];
        for (bit, order) in orders.iter().enumerate() {
            for (thing, &suspect) in order.iter().enumerate() {
                holds[thing][suspect] |= 1 << bit;
            }
        }
        Self {
            cast,
            orders,
            holds,
        }
    }

    /// The worlds in which the clue is true.
    pub fn where_true(&self, clue: Clue) -> Worlds {
        let held_by = |thing: usize, suspects: Suspects| {
            (suspects.iter()).fold(0, |bits, it| bits | self.holds[thing][it])
        };
        let all = held_by(0, Suspects::everyone(self.cast));
        let places = self.orders.iter();
        let rows = match (clue, clue.description(self.cast)) {
            (Clue::Together { thing, place }, _) => {
                places.map(|it| self.holds[thing][it[place]]).collect()
            }
            (Clue::Apart { thing, place }, _) => places
                .map(|it| all ^ self.holds[thing][it[place]])
                .collect(),
            (_, Some((Slot::Thing(thing), fits))) => vec![held_by(thing, fits); places.len()],
            (_, Some((Slot::Place(place), fits))) => {
                let row = |it: &Vec<Suspect>| if fits.contains(it[place]) { all } else { 0 };
                places.map(row).collect()
            }
            (_, None) => vec![all; places.len()],
        };
        Worlds {
            rows,
            rows_per_culprit: self.orders.len() / self.cast.len(),
        }
    }
}
