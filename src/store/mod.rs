//! The state of an open page, the actions that change it, and the reducer between them.
//!
//! All of it is pure: the time, the date and fresh ids arrive with the actions. `ui/store.rs`
//! puts it behind a context.

mod board;
mod classic;
mod deal;
mod game_state;
mod link;
mod listing;
mod lookup;
mod offer;
pub mod online;
mod saver;
mod shared;
pub mod sleuth;
mod small_games;
mod state;
mod unfinished;
pub mod wits;
pub mod workshop;

pub use board::{Board, BoardAction, Viewable};
pub use classic::ClassicBoard;
pub use deal::Deal;
pub use game_state::GameState;
pub use link::{Query, Request};
pub use listing::Listing;
pub use lookup::Lookup;
pub use offer::Offer;
pub use saver::{SavedState, Saver};
pub use shared::{Setting, Shared, SharedAction};
pub use state::{Action, State};
pub use unfinished::{DailyStatus, UnfinishedGame};

#[cfg(test)]
mod tests;
