//! A game of Sleuth on the screen, from the deal to the debrief. What is here is the same for both
//! games, and each has a folder for its own board.

mod challenge;
mod classic;
mod end_screen;
mod game_screen;
mod next_daily;
mod pace;
mod round_table;
mod sounds;
mod verdict;
mod voice;
mod wits;

use std::rc::Rc;

use yew::prelude::*;

use crate::profile::{Pace, Records, SavedGame};
use crate::rules::Ending;
use crate::store::{Board, BoardAction, Viewable};
use crate::ui::platform::audio::Tone;
pub use game_screen::GameScreen;
pub use pace::{pace_control, use_pace};
pub use round_table::{Column, RoundTable};
pub use verdict::Verdict;

/// What differs between the two games on the screen. All but [`report`](Self::report) need only a
/// [`Board`], and so serve an online game too.
pub trait Screens: Viewable {
    /// What the game is called, if it is no Daily Case.
    fn name(board: &Board<Self::View>) -> String;

    /// How many milliseconds the step lasts, or `None` if it waits for the player.
    fn wait(board: &Board<Self::View>, pace: Pace) -> Option<u32>;

    fn board(props: BoardProps<Self>) -> Html;

    /// For a screen reader.
    fn announcement(board: &Board<Self::View>, records: &Records) -> String;

    fn tones(board: &Board<Self::View>) -> Vec<Tone>;

    /// The last cards of a finished game.
    fn pictures(board: &Board<Self::View>) -> Html;

    /// Who won it, and how.
    fn summary(board: &Board<Self::View>) -> Html;

    /// How each round went for the viewer, and what they did in it.
    fn rounds(board: &Board<Self::View>) -> Vec<(Ending, String)>;

    /// `on_replay` is given the round at which to take up the same deal again.
    fn report(saved: &SavedGame<Self>, name: &str, on_replay: Callback<u32>) -> Report;
}

/// What either game's board is given.
#[derive(PartialEq, Properties)]
pub struct BoardProps<G: Viewable> {
    pub board: Rc<Board<G::View>>,
    /// What the game is called, such as its level.
    pub name: String,
    /// Whether a timer has only just moved the game on.
    pub settling: bool,
    pub act: Callback<BoardAction<G::Action>>,
}

/// What there is to say of a game that was played on this device.
pub struct Report {
    /// All but the link.
    pub share_text: String,
    pub debrief: Html,
}
