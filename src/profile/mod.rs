//! The persistent data: settings, saved games, records, workshop decks and online seat tokens.
//!
//! Each has its own key and version, so that a damaged one does not affect the others.
//! `docs/storage.md` describes the format.

mod backup;
mod category;
mod days;
mod document;
mod draft;
mod earnings;
mod findings;
mod game_result;
mod history;
mod import;
mod inquiry;
mod migration;
mod names;
mod old_records;
mod pictures;
mod rank;
mod records;
mod removal;
mod saved_game;
mod saved_games;
mod scores;
mod seat_tokens;
mod settings;
mod small_games;
mod step;
mod storage;
mod stored;
mod stored_profile;
mod totals;
mod transaction;
mod workshop;

pub use backup::{erase, export, set_aside_count};
pub use category::Category;
pub use days::Days;
use document::Document;
use document::decode;
pub use document::{SetAside, encode};
pub use draft::{Column, Draft, DraftCard};
pub use earnings::Earnings;
use findings::Findings;
pub use findings::{Finding, Subject};
pub use game_result::GameResult;
use history::History;
pub use import::{Backup, Imported};
pub use inquiry::{Inquiry, Mark, Marks};
pub use names::{distinct_name, typed_name};
use old_records::OldRecords;
pub use pictures::{Picture, is_stored_picture, unused_pictures};
pub use rank::{Rank, Title};
pub use records::Records;
pub use removal::{Removal, Removed};
pub use saved_game::{DeckSource, GameKind, Revision, SavedGame, shuffle_id};
pub use saved_games::SavedGames;
pub use scores::{HighScore, Scores};
pub use seat_tokens::{RoomStage, RoomSummary, SeatToken, SeatTokens};
pub use settings::{ChosenDeck, Pace, Settings, Theme};
pub use step::Step;
pub use storage::{NotSaved, PREFIX, Storage};
pub use stored::{SingleDocument, Stored};
pub use stored_profile::Profile;
pub use totals::Totals;
pub use transaction::all_or_nothing;
pub use workshop::Workshop;

#[cfg(test)]
pub(crate) mod tests;
