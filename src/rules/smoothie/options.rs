use serde::{Deserialize, Serialize};

use super::{Board, Produce};
use crate::rules::Refused;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub board: Board,
    /// Favourites go under the cups first, and other produce fills the remaining cups. A board with
    /// too few cups takes some of them at random.
    pub favourites: Vec<Produce>,
    pub two_players: bool,
    /// The name of each player, as it was when play began. Any may be empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// The name typed for the next game of one player.
    #[serde(default)]
    pub next_player: String,
    /// The names for the next game of two players. `None` until some are typed or played with.
    #[serde(default)]
    pub next_pair: Option<[String; 2]>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            board: Board::Standard,
            favourites: Vec::new(),
            two_players: false,
            names: Vec::new(),
            next_player: String::new(),
            next_pair: None,
        }
    }
}

impl Options {
    pub fn has_room_for_favourite(&self) -> bool {
        self.favourites.len() < self.board.pairs()
    }

    pub(super) fn toggle(&mut self, produce: Produce) -> Result<(), Refused> {
        if self.favourites.contains(&produce) {
            self.favourites.retain(|&other| other != produce);
        } else if self.has_room_for_favourite() {
            self.favourites.push(produce);
        } else {
            return Err(Refused);
        }
        Ok(())
    }
}
