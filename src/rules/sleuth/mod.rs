//! Sleuth's two games, [`classic`] and [`wits`], and what they share: who sits at the table, how a
//! game is set up, and the simulator. A [`mystery`] is solved with clues won at Battle of Wits.

mod challenge;
pub mod classic;
mod day;
mod game;
mod level;
pub mod mystery;
mod played;
mod player;
mod rules;
mod score;
mod seat;
mod setup;
mod simulation;
mod variant;
pub mod wits;

pub use challenge::Challenge;
pub use day::Day;
pub use game::{Game, Move};
pub use level::Level;
pub use player::Player;
pub use rules::{Progress, Rules};
pub use score::Score;
pub use seat::{BySeat, MAX_SEATS, Occupant, Outcome, Seat};
pub use setup::{Calling, DealSize, Length, Opponent, Setup};
pub use simulation::{Simulation, Summary};
pub use variant::Variant;
