//! QWETHT on the screen.

mod announce;
mod backdrop;
mod choices;
mod doodles;
mod instructions;
mod page;
mod picture;
mod status;

pub use page::QwethtPage;
