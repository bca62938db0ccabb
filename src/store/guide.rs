//! The guided game of Battle of Wits. It is never saved or recorded.

use std::rc::Rc;

use super::wits::at_step;
use super::{Board, BoardAction, Cue, WitsBoard};
use crate::deck::Deck;
use crate::profile::{GameKind, Revision, Step};
use crate::rules::Refused;
use crate::rules::sleuth::wits::{GUIDED_CHOICES, Game, guided_game};
use crate::rules::sleuth::{Move, Rules, Seat};

/// Each screen in turn: how many moves have been made, and the step.
const SCREENS: [(usize, Step); 12] = [
    (0, Step::Choosing),
    (1, Step::Thinking),
    (2, Step::Called),
    (2, Step::Revealed),
    (2, Step::Choosing),
    (3, Step::Thinking),
    (4, Step::Called),
    (4, Step::Revealed),
    (5, Step::Choosing),
    (6, Step::Called),
    (6, Step::Revealed),
    (6, Step::Over),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    states: Rc<[Game]>,
    screen: usize,
    /// The number of other moves that have been tried on this screen.
    misses: usize,
}

impl Guide {
    pub fn new(deck: &Rc<Deck>) -> Option<Self> {
        Some(Self {
            states: guided_game(deck)?.into(),
            screen: 0,
            misses: 0,
        })
    }

    /// The guide after an action that was meant for this revision.
    pub fn reduce(&self, revision: Revision, action: BoardAction) -> Result<Self, Refused> {
        let board = self.board();
        let asked = board.view.cue.map(|cue| Move::Wits(cue.choice));
        let (screen, misses) = match action {
            _ if revision != board.revision => return Err(Refused),
            BoardAction::Continue if board.can_continue() => (self.screen + 1, 0),
            BoardAction::Play(next) if board.step == Step::Choosing => match Some(next) == asked {
                true => (self.screen + 1, 0),
                false => (self.screen, self.misses + 1),
            },
            _ => return Err(Refused),
        };
        Ok(Self {
            screen,
            misses,
            ..self.clone()
        })
    }

    pub fn board(&self) -> WitsBoard {
        let (moves, step) = SCREENS[self.screen];
        let game = &self.states[moves];
        let before = || Some(self.states[moves - 1].view(Seat::FIRST));
        let round_number = step.round_number(game.progress());
        let mut view = at_step(step, game.view(Seat::FIRST), &before);
        view.cue = Some(Cue {
            choice: GUIDED_CHOICES[round_number as usize - 1],
            is_missed: self.misses > 0,
        });
        Board {
            id: 0,
            kind: GameKind::Regular,
            seats: game.setup().seats,
            you: Some(Seat::FIRST),
            view,
            step,
            // A miss changes the revision too, so that it is announced.
            revision: Revision(moves + self.misses, step),
            round_number,
            ending: None,
            assisted: false,
            names: Vec::new(),
            par: None,
            has_clues: false,
            to_beat: None,
            is_online: false,
            is_watching: false,
            waits_for_others: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::samples;
    use crate::rules::sleuth::wits::Choice;

    #[test]
    fn only_the_cued_move_goes_on_and_a_late_action_does_nothing() {
        let mut guide = Guide::new(&samples::sixteen()).unwrap();
        let (mut scores, play) = (Vec::new(), |it| BoardAction::Play(Move::Wits(it)));
        while guide.board().step != Step::Over {
            let mut action = BoardAction::Continue;
            if guide.board().step == Step::Choosing {
                let before = guide.board();
                assert_eq!(guide.reduce(before.revision, action), Err(Refused));
                guide = guide
                    .reduce(before.revision, play(Choice::Answer(2)))
                    .unwrap();
                let (after, cue) = (guide.board().view.seen, guide.board().view.cue.unwrap());
                assert!(cue.is_missed && after == before.view.seen);
                assert!(after.position().allows(cue.choice));
                action = play(cue.choice);
            }
            let board = guide.board();
            if board.step == Step::Revealed {
                scores.push(board.view.seen.notebook.won.values().to_vec());
            }
            guide = guide.reduce(board.revision, action).unwrap();
            assert_eq!(guide.reduce(board.revision, action), Err(Refused));
        }
        assert_eq!(scores, [[1, 0], [1, 1], [2, 1]]);
    }
}
