//! Sleuth, a card game of fictional detectives, and the three smaller games that share its site.
//!
//! The public API is what a deck author needs: [`read`] a file, and run a [`Simulation`] on it.
//! Inside, imports point one way: `ui` → `profile` → `rules` → `deck`, and only `ui` knows that
//! there is a browser.

mod deck;
mod profile;
mod rules;

pub use deck::{Deck, MAX_BYTES, Problem, Reading, read};
pub use rules::sleuth::{Player, Simulation, Summary};
