//! The workshop: making decks without git.

mod balance;
mod card_panel;
mod deck_actions;
mod deck_check;
mod drops;
mod editor;
mod grid;
mod grid_row;
mod handle;
mod headings;
mod home;
mod intake;
mod layout_controls;
mod page;
mod pager;
mod paste;
mod photos;
mod preview;
mod question;
mod report;
mod site_export;
mod undo;

pub use page::WorkshopPage;
