//! The classic game's sounds.

use crate::profile::Step;
use crate::store::ClassicBoard;
use crate::ui::board::sounds::{CALL, DEAL, DRAW, LOSS, SHUFFLE, WIN, finale};
use crate::ui::platform::audio::Tone;

pub fn tones(board: &ClassicBoard) -> &'static [Tone] {
    match board.step {
        Step::Dealing => SHUFFLE,
        Step::HandOver | Step::Choosing | Step::Thinking => DEAL,
        Step::Called => CALL,
        Step::Revealed => match board.revealed().and_then(|round| round.winner) {
            Some(winner) if board.is_good_news(winner) => WIN,
            Some(_) => LOSS,
            None => DRAW,
        },
        Step::Over => finale(board.ending),
    }
}
