//! Simon on the screen.

mod announce;
mod dialogs;
mod pads;
mod page;
mod player;
mod toy;

pub use page::SimonPage;
