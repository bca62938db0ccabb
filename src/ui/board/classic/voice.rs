//! What the classic game says and sounds.

use crate::profile::{Revision, Step};
use crate::rules::sleuth::Outcome;
use crate::store::BoardView;
use crate::store::Shared;
use crate::store::sleuth::Sleuth;
use crate::ui::board::sounds::{CALL, DEAL, DEFEAT, DRAW, LOSS, SHUFFLE, TRIUMPH, WIN};
use crate::ui::effects::Voice;
use crate::ui::narration::{Narrator, is_good_news};
use crate::ui::platform::audio::Tone;

impl Voice for Sleuth {
    type Moment = Option<(u64, Revision)>;

    fn moment(&self) -> Self::Moment {
        self.board().map(|board| (board.id, board.revision))
    }

    fn announcement(&self, _: &Shared) -> Option<String> {
        let board = self.board()?;
        Some(Narrator::new(&board).announcement())
    }

    fn tones(&self) -> Vec<Tone> {
        self.board().as_deref().map_or(&[][..], tones).to_vec()
    }
}

fn tones(board: &BoardView) -> &'static [Tone] {
    let good_news = |winner| is_good_news(board.view.seats, winner);
    match board.step {
        Step::Dealing => SHUFFLE,
        Step::HandOver | Step::Choosing | Step::Thinking => DEAL,
        Step::Called => CALL,
        Step::Revealed => match board.revealed().and_then(|round| round.winner) {
            Some(winner) if good_news(winner) => WIN,
            Some(_) => LOSS,
            None => DRAW,
        },
        Step::Over => match board.view.notebook.outcome() {
            Some(Outcome::Won(winner)) if good_news(winner) => TRIUMPH,
            Some(Outcome::Won(_)) => DEFEAT,
            _ => DRAW,
        },
    }
}
