//! The workshop: making decks without git.

mod attributes;
mod balance;
mod card_editor;
mod card_picker;
mod deck_check;
mod handle;
mod import;
mod page;
mod problems;

pub use page::WorkshopPage;
