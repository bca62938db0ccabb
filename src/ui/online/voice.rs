use crate::profile::Revision;
use crate::rules::sleuth::{classic, wits};
use crate::store::Shared;
use crate::store::online::{EitherBoard, Online};
use crate::ui::board::Screens;
use crate::ui::effects::Voice;
use crate::ui::platform::audio::Tone;

impl Voice for Online {
    type Moment = Option<(u64, Revision)>;

    fn moment(&self) -> Self::Moment {
        self.visit.as_ref()?.moment()
    }

    fn announcement(&self, Shared { records, .. }: &Shared) -> Option<String> {
        Some(match self.visit.as_ref()?.board.as_ref()? {
            EitherBoard::Classic(board) => classic::Game::announcement(board, records),
            EitherBoard::Wits(board) => wits::Game::announcement(board, records),
        })
    }

    fn tones(&self) -> Vec<Tone> {
        match self.visit.as_ref().and_then(|it| it.board.as_ref()) {
            Some(EitherBoard::Classic(board)) => classic::Game::tones(board),
            Some(EitherBoard::Wits(board)) => wits::Game::tones(board),
            None => Vec::new(),
        }
    }
}
