//! Simon on the screen.

mod announce;
mod dialogs;
mod pads;
mod page;
mod toy;

pub use page::SimonPage;
