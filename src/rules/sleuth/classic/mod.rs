//! The classic game. A [`Piles`](piles::Piles) holds the cards and settles rounds, and a [`Game`]
//! is a table with its seats and its log of calls. Nobody is given either: a seat gets a
//! [`PlayerView`], which is the [`Notebook`] that everyone shares and its own top card.

mod debrief;
mod event;
mod game;
mod mastermind;
mod notebook;
mod piles;
mod round;
mod simulate;
mod strategy;
mod transcript;
mod view;

pub use debrief::{Debrief, Review};
pub use event::Event;
pub use game::{Call, Game};
pub use notebook::Notebook;
pub use round::Round;
pub(super) use simulate::simulate;
pub use transcript::Transcript;
pub use view::{Matchup, PlayerView};

#[cfg(test)]
mod tests;
