//! A game of Sleuth on the screen, from the deal to the debrief. What is here is the same for both
//! games, and each has a folder for its own board.

mod classic;
mod end_screen;
mod game_screen;
mod next_daily;
mod pace;
mod sounds;
mod wits;

use yew::prelude::*;

use crate::profile::{Pace, SavedGame};
use crate::store::{Board, Viewable};
pub use game_screen::GameScreen;

/// What differs between the two games on the screen.
pub trait Screens: Viewable {
    /// What the game is called, if it is no Daily Case.
    fn name(board: &Board<Self::View>) -> String;

    /// How many milliseconds the step lasts, or `None` if it waits for the player.
    fn wait(board: &Board<Self::View>, pace: Pace) -> Option<u32>;

    /// `settling` says whether a timer has only just moved the game on.
    fn board(name: String, settling: bool) -> Html;

    /// `on_replay` is given the round at which to take up the same deal again.
    fn report(saved: &SavedGame<Self>, name: &str, on_replay: Callback<u32>) -> Report;
}

/// What there is to say of a finished game.
pub struct Report {
    pub pictures: Html,
    pub summary: Html,
    pub share_text: String,
    pub debrief: Html,
}
