//! Sleuth's screens.

mod card;
mod daily;
mod deal;
mod debrief;
mod detective_list;
mod detective_page;
mod draw_pile;
mod end_screen;
mod game_board;
mod how_to_play;
mod landing;
mod levels;
mod message;
mod narration;
mod notebook;
mod pace;
mod play;
mod portrait;
mod seat;
mod sitting;
mod sounds;
mod stats_modal;

pub use card::{Card, Fact};
pub use daily::Daily;
pub use deal::Deal;
pub use detective_list::DetectiveList;
pub use detective_page::DetectivePage;
pub use how_to_play::HowToPlay;
pub use landing::Landing;
pub use play::Play;
pub use portrait::portrait;
