//! A mystery: each suspect was in one place and had one thing, and whoever was at the scene did it.
//!
//! A [`Case`] says who, where and what. The [`builder`] turns that and a seed into a [`Mystery`],
//! and the [`solver`] explains the answer as a person would.

mod builder;
mod case;
mod casebook;
mod clue;
mod daily;
mod difficulty;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod flourish;
#[cfg(not(target_arch = "wasm32"))]
mod simulate;
mod solver;
mod suspects;
mod truth;
mod worlds;

pub use case::{Case, Scenario};
pub use casebook::Casebook;
pub use clue::{Clue, SCENE, Slot};
#[cfg(not(target_arch = "wasm32"))]
pub use daily::{CRIMES, SETTINGS};
pub use difficulty::Difficulty;
pub use flourish::Flourish;
#[cfg(not(target_arch = "wasm32"))]
pub use simulate::CaseOdds;
#[cfg(test)]
pub use solver::explain;
pub use solver::{Chapter, Inference, Rule};
pub use suspects::{Person, Suspect, Suspects, Trait};

/// How many clues prove a case.
pub const PROOF: usize = 4;
/// One clue for each trick of a game.
pub const CLUES: usize = 7;
pub const MAX_SUSPECTS: usize = 5;

/// A puzzle and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mystery {
    pub scenario: Scenario,
    /// In the order in which they are won. The first [`PROOF`] prove the case.
    pub clues: Vec<Clue>,
    pub culprit: Suspect,
    /// The reasoning, with a chapter for each clue of the proof.
    pub explanation: Vec<Chapter>,
}

#[cfg(test)]
pub(crate) mod tests;
