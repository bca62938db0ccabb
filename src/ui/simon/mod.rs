//! Simon on the screen.

mod dialogs;
mod pads;
mod page;
mod toy;
mod voice;

pub use page::SimonPage;
