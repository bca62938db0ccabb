use std::rc::Rc;

use super::{Board, ClassicBoard, WitsBoard, classic, wits};
use crate::profile::SavedGame;
use crate::rules::sleuth::Game;

/// The board of either variant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyBoard {
    Classic(Rc<ClassicBoard>),
    Wits(Rc<WitsBoard>),
}

impl AnyBoard {
    pub fn of(saved: &SavedGame) -> Self {
        let step = saved.step();
        match saved.game() {
            Game::Classic(game) => {
                Self::Classic(Board::of(saved, classic::view_of(game, step)).into())
            }
            Game::Wits(game) => Self::Wits(Board::of(saved, wits::view_of(game, step)).into()),
        }
    }

    pub fn classic(&self) -> Option<Rc<ClassicBoard>> {
        match self {
            Self::Classic(board) => Some(board.clone()),
            _ => None,
        }
    }

    pub fn wits(&self) -> Option<Rc<WitsBoard>> {
        match self {
            Self::Wits(board) => Some(board.clone()),
            _ => None,
        }
    }
}
