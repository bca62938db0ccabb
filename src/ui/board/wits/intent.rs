use crate::profile::Step;
use crate::rules::sleuth::wits::{Card, Choice};
use crate::store::WitsBoard;

/// What the player has selected this turn, before making a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    pub card: Option<Card>,
    pub suspect: Option<Card>,
    /// Accuse was pressed first, so the next face to be tapped is accused.
    pub naming: bool,
    /// The attribute by which to order the line-up, while none has been called.
    pub order: Option<usize>,
}

/// What a tap or a key press means on this board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Card(Card),
    Suspect(Card),
    /// Orders the line-up by this attribute.
    Order(usize),
    Call(usize),
    Answer,
    Accuse,
    Cancel,
}

pub enum Response {
    Point(Intent),
    Play(Choice),
}

impl Intent {
    /// The selected card in hand. The default is the first card or, if the player may accuse, the
    /// weakest, because an accusation gives up the selected card.
    pub fn selected(self, board: &WitsBoard) -> Option<Card> {
        let seen = &board.view.seen;
        let picked = self.card.filter(|&card| seen.hand.contains(card));
        let spare = may_accuse(board).then(|| seen.position().weakest());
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

    /// The response to a press. The store makes the final check on whether a move is allowed.
    pub fn press(mut self, press: Press, board: &WitsBoard) -> Option<Response> {
        let card = self.selected(board)?;
        let accusing = may_accuse(board);
        let accuse = |suspect| Some(Response::Play(Choice::Accuse(card, suspect)));
        match (press, self.suspect) {
            (Press::Call(at), _) => return Some(Response::Play(Choice::Call(card, at))),
            (Press::Answer, _) => return Some(Response::Play(Choice::Answer(card))),
            (Press::Accuse, _) if !accusing => return None,
            (Press::Accuse, Some(suspect)) => return accuse(suspect),
            (Press::Suspect(suspect), _) if self.naming => return accuse(suspect),
            (Press::Accuse, None) => self.naming = !self.naming,
            (Press::Suspect(tapped), was) => {
                self.suspect = Some(tapped).filter(|_| was != Some(tapped))
            }
            (Press::Card(card), _) => (self.card, self.order) = (Some(card), None),
            (Press::Order(at), _) => self.order = Some(at),
            (Press::Cancel, _) => (self.suspect, self.naming) = (None, false),
        }
        Some(Response::Point(self))
    }
}

pub fn may_accuse(board: &WitsBoard) -> bool {
    let seen = &board.view.seen;
    board.replying_to().is_some() && seen.notebook.can_accuse(seen.seat)
}
