use super::Screens;
use crate::profile::{Revision, Step};
use crate::store::Shared;
use crate::store::sleuth::Sleuth;
use crate::ui::effects::Voice;
use crate::ui::platform::audio::Tone;

impl<G: Screens> Voice for Sleuth<G> {
    type Moment = Option<(u64, Revision)>;

    fn moment(&self) -> Self::Moment {
        self.board().map(|board| (board.id, board.revision))
    }

    fn announcement(&self, shared: &Shared) -> Option<String> {
        Some(G::announcement(&*self.board()?, &shared.records))
    }

    fn tones(&self) -> Vec<Tone> {
        self.board().as_deref().map(G::tones).unwrap_or_default()
    }

    fn is_changing_hands(&self) -> bool {
        self.board()
            .is_some_and(|board| board.step == Step::HandOver)
    }
}
