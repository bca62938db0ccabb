//! Sleuth. A [`Table`](table::Table) holds the cards and settles rounds; a [`Game`] walks a person
//! through them phase by phase; a [`Notebook`] is all that anyone is allowed to know.

mod daily;
mod debrief;
mod game;
mod mastermind;
mod notebook;
mod setup;
mod side;
mod simulate;
mod strategy;
mod table;

pub use daily::Day;
pub use debrief::{Debrief, Review};
pub use game::{Action, Game, Phase, Scene};
pub use notebook::{Notebook, Outcome, Round};
pub use setup::{Level, Opponent, QUICK_ROUNDS, ROUND_LIMIT, Setup};
pub use side::{Side, Sides};
pub use simulate::{Simulation, Summary};
pub use strategy::{Player, View};

#[cfg(test)]
mod tests;
