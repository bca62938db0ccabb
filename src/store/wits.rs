//! What the screen may show of a Battle of Wits.

use super::Board;
use crate::profile::Step;
use crate::rules::sleuth::Rules;
use crate::rules::sleuth::wits::{
    Card, Cards, Choice, Deduction, Game, Habit, PlayerView, Suspicion, Trick, other,
};

pub type WitsBoard = Board<WitsView>;

/// What the guide wants of the player in this trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub choice: Choice,
    /// Whether the player has just tried another move.
    pub is_missed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WitsView {
    pub seen: PlayerView,
    /// The reply that is on the table, until the face-down card is revealed.
    pub reply: Option<Choice>,
    /// Set only in the guided game.
    pub cue: Option<Cue>,
}

/// The view of the player who holds the device at this step.
pub(super) fn view_of(game: &Game, step: Step) -> WitsView {
    let seats = game.setup().seats;
    let seat = seats.only_person().unwrap_or(game.progress().turn);
    let before = || {
        let log = game.log();
        let earlier = Game::from_log(game.deck().clone(), game.setup(), log.split_last()?.1);
        Some(earlier.ok()?.view(seat))
    };
    let mut view = at_step(step, game.view(seat), &before);
    // Both players can see a shared device, except while one of them chooses.
    if seats.is_shared() && step != Step::Choosing {
        (view.seen.hand, view.seen.laid) = (Cards::default(), None);
    }
    view
}

/// A seat's view, limited to what this step shows. `before` gives its view one move earlier.
pub(super) fn at_step(
    step: Step,
    mut seen: PlayerView,
    before: &dyn Fn() -> Option<PlayerView>,
) -> WitsView {
    let (mut reply, cue) = (None, None);
    // The rules have settled the trick, but this step shows only its two moves.
    if let (Step::Called, Some(&trick)) = (step, seen.tricks.last())
        && let Some(earlier) = before()
    {
        seen = earlier;
        seen.hand = seen.hand.without(trick.reply);
        reply = Some(trick.choice_of(other(trick.caller)));
    }
    WitsView { seen, reply, cue }
}

impl WitsBoard {
    /// The trick whose cards are face up. They stay until the next card is laid.
    pub fn revealed(&self) -> Option<Trick> {
        let seen = &self.view.seen;
        let last = seen.tricks.last().copied();
        last.filter(|_| seen.notebook.called.is_none())
    }

    /// Whether the trick whose result is showing is the one that won the game.
    pub fn is_decided_now(&self) -> bool {
        let notebook = &self.view.seen.notebook;
        let trick = self.revealed().filter(|_| self.step == Step::Revealed);
        trick.is_some_and(|trick| notebook.won[trick.winner] == notebook.majority())
    }

    /// Whether the trick whose result is showing has won the player a clue.
    pub fn is_clue_won_now(&self) -> bool {
        let trick = self.revealed().filter(|_| self.step == Step::Revealed);
        self.has_clues && trick.is_some_and(|trick| Some(trick.winner) == self.you)
    }

    /// The suspect accused of being the face-down card, until that trick is over.
    pub fn accused(&self) -> Option<Card> {
        match (self.step, self.view.reply) {
            (Step::Called, Some(Choice::Accuse(_, suspect))) => Some(suspect),
            (Step::Revealed, _) => self.revealed()?.accused,
            _ => None,
        }
    }

    /// Whether it is the player's turn to call.
    pub fn is_calling(&self) -> bool {
        self.step == Step::Choosing && self.view.seen.notebook.called.is_none()
    }

    /// Which card may be face down, judging by the rival's habit. `None` unless a reply is due.
    pub fn suspicion(&self) -> Option<Suspicion> {
        let seen = &self.view.seen;
        let habit = Habit::at(seen.seats[seen.notebook.caller]);
        self.replying_to()
            .map(|_| Deduction::new(seen, habit).suspicion())
    }

    /// The attribute that the player must reply to.
    pub fn replying_to(&self) -> Option<usize> {
        let called = self.view.seen.notebook.called;
        called.filter(|_| self.step == Step::Choosing)
    }
}
