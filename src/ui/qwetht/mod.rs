//! QWETHT on the screen.

mod backdrop;
mod choices;
mod doodles;
mod instructions;
mod page;
mod picture;
mod status;
mod voice;

pub use page::QwethtPage;
