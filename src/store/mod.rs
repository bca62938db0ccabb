//! The app's [`State`], the [`Action`]s that change it, and the reducer that applies them.
//!
//! This module is pure: the time, the date and fresh ids arrive with the actions. `ui/store.rs`
//! provides the state through a context.

mod action;
mod any_board;
mod board;
mod case_view;
mod casebook;
mod classic;
mod daily;
mod deal;
mod deck_summary;
mod guide;
mod inquiry;
mod link;
mod listing;
mod lookup;
pub mod online;
mod open_game;
mod page_state;
mod saver;
mod small_games;
mod state;
mod unfinished;
mod wits;
pub mod workshop;

pub use action::{Action, BoardAction, GameChoice, InquiryAction, Now, Setting};
pub use any_board::AnyBoard;
pub use board::Board;
pub use case_view::{CaseView, Solution};
pub use classic::{ClassicBoard, ClassicView};
pub use daily::DailyStatus;
pub use deal::Deal;
pub use deck_summary::DeckSummary;
pub use guide::Guide;
pub use link::{ChallengeLink, Query, Request};
pub use listing::Listing;
pub use lookup::{DETECTIVES, Lookup};
pub use page_state::PageState;
pub use saver::{Saver, Synced};
pub use small_games::SmallGame;
pub use state::State;
pub use unfinished::UnfinishedGame;
pub use wits::{Cue, WitsBoard, WitsView};

#[cfg(test)]
mod tests;
