use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// A seeded random generator that is the same on every machine: a fixed algorithm, and only 32-bit
/// draws, since `usize` is narrower in wasm. Saves and links rely on it; golden tests pin it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A generator for one step of a game, independent of those for other steps.
    pub fn for_step(seed: u64, step: u32) -> Self {
        Self::new(seed ^ u64::from(step).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    /// A number from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit)
    }

    /// A random index below `len`.
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.index(items.len())]
    }

    /// The indices `0..len`, shuffled.
    pub fn order(&mut self, len: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..len).collect();
        self.shuffle(&mut order);
        order
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
