use crate::profile::Step;
use crate::rules::sleuth::wits::{Card, Choice};
use crate::store::wits::WitsBoard;

/// What the player has pointed at this turn, short of making a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    pub card: Option<Card>,
    pub suspect: Option<Card>,
    /// Accuse was pressed first, so the next face to be tapped is accused.
    pub naming: bool,
    /// The attribute by which to order the line-up, while none has been called.
    pub order: Option<usize>,
}

impl Intent {
    /// The card in hand that is selected. Until the player picks one, an accusation would give up
    /// the weakest, and otherwise it is the first.
    pub fn selected(self, board: &WitsBoard) -> Option<Card> {
        let seen = &board.view.seen;
        let picked = self.card.filter(|&card| seen.hand.contains(card));
        let accusing = may_accuse(board) && (self.naming || self.suspect.is_some());
        let spare = accusing.then(|| seen.position().weakest());
        picked.or(spare).or(seen.hand.iter().next())
    }

    /// The attribute whose numbers the line-up shows.
    pub fn attribute(self, board: &WitsBoard) -> usize {
        let seen = &board.view.seen;
        let settled = board.revealed().filter(|_| board.step == Step::Revealed);
        let best = self
            .selected(board)
            .map(|card| seen.lineup.best_attribute(card));
        (seen
            .notebook
            .called
            .or(settled.map(|trick| trick.attribute)))
        .or(self.order)
        .or(best)
        .unwrap_or(0)
    }

    /// The accusation of this suspect, if the player may make one.
    pub fn accusation(self, suspect: Card, board: &WitsBoard) -> Option<Choice> {
        let card = self.selected(board).filter(|_| may_accuse(board))?;
        Some(Choice::Accuse(card, suspect))
    }
}

pub fn may_accuse(board: &WitsBoard) -> bool {
    let seen = &board.view.seen;
    board.replying_to().is_some() && seen.notebook.can_accuse(seen.seat)
}
