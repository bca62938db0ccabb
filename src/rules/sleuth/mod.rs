//! Sleuth's two games, [`classic`] and [`wits`], and what they share: who sits at the table, how a
//! game is set up, and the simulator.

mod challenge;
pub mod classic;
mod day;
mod game;
mod level;
mod player;
mod seat;
mod setup;
mod simulation;
pub mod wits;

pub use challenge::{Challenge, Score};
pub use day::Day;
pub use game::{Progress, SleuthGame};
pub use level::Level;
pub use player::Player;
pub use seat::{BySeat, MOST_SEATS, Occupant, Outcome, Seat};
pub use setup::{Length, Opponent, Portion, Setup, Variant};
pub use simulation::{Simulation, Summary};
