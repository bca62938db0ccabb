//! Simon: watch a growing sequence of lamps, and play it back.

mod game;
mod options;
mod pad;
mod phase;

pub use game::{Action, Simon};
pub use options::{Mode, Options, Speed};
pub use pad::Pad;
pub use phase::Phase;
