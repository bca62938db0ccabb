use super::{Board, Viewable};
use crate::deck::CardId;
use crate::profile::Step;
use crate::rules::sleuth::classic::{Event, Game, PlayerView, Round};
use crate::rules::sleuth::{Seat, SleuthGame};

/// The classic game on the screen.
pub type BoardView = Board<PlayerView>;

impl Viewable for Game {
    type View = PlayerView;

    fn view_at(&self, step: Step) -> PlayerView {
        let mut view = self.view(step.viewer(self));
        match step {
            // The rules have settled the round, but so far only its call is to be seen.
            Step::Called => {
                let before = self.rewound_to(self.rounds().len() - 1).view(view.seat);
                let mut events = view.events;
                events.retain(|event| matches!(event, Event::Called { .. }));
                view = PlayerView { events, ..before };
            }
            Step::Choosing | Step::Thinking => {}
            Step::Dealing | Step::Revealed | Step::HandOver | Step::Over => view.card = None,
        }
        view
    }
}

impl BoardView {
    /// The attribute that is being compared.
    pub fn called(&self) -> Option<usize> {
        match (self.step, self.view.events.first()) {
            (Step::Called | Step::Revealed, Some(&Event::Called { attribute, .. })) => {
                Some(attribute)
            }
            _ => None,
        }
    }

    /// The round whose cards are face up.
    pub fn revealed(&self) -> Option<&Round> {
        let last = self.view.rounds.last();
        last.filter(|_| self.step == Step::Revealed)
    }

    pub fn face_up(&self, seat: Seat) -> Option<CardId> {
        match self.revealed() {
            Some(round) => round.cards[seat],
            None => self.view.card.filter(|_| seat == self.view.seat),
        }
    }

    /// Whether the board is waiting for a person at this seat, to turn their card up or to call.
    pub fn awaits(&self, seat: Seat) -> bool {
        matches!(self.step, Step::HandOver | Step::Choosing) && seat == self.view.seat
    }
}
