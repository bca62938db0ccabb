//! What is kept between visits: settings, saved games, records and workshop decks.
//!
//! Each is a [`Document`] under a key of its own, so that one that is damaged costs no other.
//! `docs/storage.md` describes the format.

mod backup;
mod cases;
mod days;
mod document;
mod draft;
mod pictures;
mod rank;
mod records;
mod removal;
mod settings;
mod small_games;
mod storage;
mod table;
mod workshop;

pub use backup::{erase, export, import, set_aside_count};
pub use cases::{Case, Cases, DailyCases};
pub use document::{Document, SetAside, load, peek, save};
pub use draft::{Draft, DraftCard};
pub use pictures::{is_kept, keep_picture, kept_picture, sweep_pictures};
pub use rank::Rank;
pub use records::{Entry, Records, Score};
pub use removal::{Removal, Removed};
pub use settings::{MAX_NAME, Pace, Settings, Theme};
pub use storage::{PREFIX, Storage};
pub use table::Table;
pub use workshop::Workshop;

#[cfg(test)]
mod tests;
