//! Sleuth: who sits at the table and how a game is set up. [`classic`] is the game itself.

pub mod classic;
mod daily;
mod level;
mod seat;
mod setup;

pub use daily::Day;
pub use level::Level;
pub use seat::{BySeat, Occupant, Seat};
pub use setup::{Length, Opponent, Setup};
