//! A game of Sleuth on the screen, from the deal to the debrief.

mod debrief_chart;
mod debrief_panel;
mod draw_pile;
mod end_screen;
mod game_board;
mod game_screen;
mod message;
mod notebook_modal;
mod pace;
mod pile;
mod scoreline;
mod share_text;
mod voice;

pub use game_screen::GameScreen;

use crate::rules::sleuth::Seat;

/// The class that puts a seat on its side of the board.
fn side(seat: Seat) -> &'static str {
    if seat == Seat::FIRST { "near" } else { "far" }
}
