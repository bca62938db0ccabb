//! Shows an online game one step at a time. The server sends everything that has happened at once,
//! and each player watches it at their own pace.

use std::rc::Rc;

use crate::deck::Deck;
use crate::profile::{GameKind, Revision, Step};
use crate::protocol::{Dealt, Room, Transcript};
use crate::rules::Ending;
use crate::rules::sleuth::{BySeat, Occupant, Outcome, Progress, Score, Seat};
use crate::store::{self, AnyBoard, Board};

/// A player who is more than this many moves behind skips them.
const MAX_BEHIND: usize = 20;

/// A watcher's screen may be in the room with the players, so it skips ahead once they have made
/// more than this many moves that it has not shown.
const MAX_BEHIND_PEOPLE: usize = 2;

/// One person's playback of a game. The methods return `None` for an invalid transcript.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    deck: Rc<Deck>,
    game: Rc<Dealt>,
    /// How many of the game's moves have been shown.
    moves: usize,
    step: Step,
    is_watching: bool,
}

/// The state of a game for one seat, in either variant.
struct Standing {
    seat: Seat,
    seats: BySeat<Occupant>,
    progress: Progress,
    is_in: bool,
    score: Option<Score>,
}

impl Playback {
    /// Starts at the deal or, for a player who joins a game in progress, at the latest move.
    pub fn new(
        deck: Rc<Deck>,
        game: Dealt,
        is_watching: bool,
        from_the_deal: bool,
    ) -> Option<Self> {
        let mut playback = Self {
            deck,
            game: Rc::new(game),
            moves: 0,
            step: Step::Dealing,
            is_watching,
        };
        if !from_the_deal {
            playback.moves = playback.known();
            playback.step = playback.opening()?;
        }
        Some(playback)
    }

    pub fn id(&self) -> u64 {
        self.game.id
    }

    pub fn revision(&self) -> Revision {
        Revision(self.moves, self.step)
    }

    /// Accepts a later transcript of the same game.
    pub fn update(&mut self, game: Dealt) -> Option<()> {
        let was_waiting = self.moves == self.known();
        self.game = Rc::new(game);
        match self.known().checked_sub(self.moves) {
            // The server has been restored from a backup.
            None => {
                self.moves = self.known();
                self.step = self.opening()?;
            }
            Some(1..) if was_waiting && matches!(self.step, Step::Choosing | Step::Thinking) => {
                self.take_move()?;
            }
            Some(_) => {}
        }
        Some(())
    }

    /// Ends the current wait, unless the game is waiting for a person.
    pub fn advance(&mut self) -> Option<()> {
        match self.step {
            Step::Dealing | Step::Revealed => self.open_round()?,
            Step::Thinking if self.moves < self.known() => self.take_move()?,
            Step::Called => self.step = Step::Revealed,
            Step::Thinking | Step::HandOver | Step::Choosing | Step::Over => return None,
        }
        Some(())
    }

    pub fn board(&self, room: &Room) -> Option<AnyBoard> {
        let (deck, moves, step) = (&self.deck, self.moves, self.step);
        Some(match &self.game.transcript {
            Transcript::Classic(seen) => {
                let before = || seen.view_after(deck, moves - 1);
                let mut view =
                    store::classic::at_step(step, seen.view_after(deck, moves)?, &before);
                // A transcript's later rounds show which card a seat holds in this one.
                view.card.take_if(|_| self.is_watching);
                AnyBoard::Classic(self.board_with(view, room)?)
            }
            Transcript::Wits(seen) => {
                let before = || seen.view_after(deck, moves - 1);
                let mut view = store::wits::at_step(step, seen.view_after(deck, moves)?, &before);
                view.seen.laid.take_if(|_| self.is_watching);
                AnyBoard::Wits(self.board_with(view, room)?)
            }
        })
    }

    /// How the game has ended for this seat, even if that has not been shown yet.
    pub fn ending(&self) -> Option<Ending> {
        let score = self.standing(self.known())?.score;
        Some(score.filter(|_| !self.is_watching)?.ending)
    }

    fn board_with<V>(&self, view: V, room: &Room) -> Option<Rc<Board<V>>> {
        let Standing {
            seat,
            seats,
            progress,
            score,
            ..
        } = self.standing(self.moves)?;
        let ending = match progress.outcome.filter(|_| self.step == Step::Over) {
            // Any win is worth cheering for a watcher.
            Some(Outcome::Won(_)) if self.is_watching => Some(Ending::Won),
            Some(Outcome::Tie) if self.is_watching => Some(Ending::Tied),
            outcome => outcome.and(score).map(|it| it.ending),
        };
        Some(Rc::new(Board {
            id: self.id(),
            kind: GameKind::Regular,
            seats,
            you: (!self.is_watching).then_some(seat),
            view,
            step: self.step,
            revision: self.revision(),
            round_number: self.step.round_number(progress),
            ending,
            // Only a debrief reads this, since an online game has no hints.
            assisted: self.step == Step::Over && self.game.had_stand_in,
            names: room.players.iter().map(|it| it.name.clone()).collect(),
            par: None,
            has_clues: false,
            to_beat: None,
            is_online: true,
            is_watching: self.is_watching,
            waits_for_others: self.step == Step::Thinking && self.moves == self.known(),
        }))
    }

    fn known(&self) -> usize {
        self.game.transcript.moves()
    }

    fn open_round(&mut self) -> Option<()> {
        let is_out = !self.is_watching && !self.standing(self.moves)?.is_in;
        if self.known() - self.moves > MAX_BEHIND {
            self.moves = self.known() - usize::from(!is_out);
        }
        if self.is_watching {
            self.skip_to_latest_move();
        }
        self.step = self.opening()?;
        let thinks_first = Step::thinks_first(self.game.transcript.variant());
        if !thinks_first && self.moves < self.known() {
            self.take_move()?;
        }
        Some(())
    }

    fn skip_to_latest_move(&mut self) {
        let is_by_person = |&moves: &usize| {
            (self.standing(moves)).is_some_and(|it| it.seats[it.progress.turn] == Occupant::Person)
        };
        let unshown: Vec<usize> = (self.moves..self.known()).filter(is_by_person).collect();
        if let Some(&last) = unshown.last().filter(|_| unshown.len() > MAX_BEHIND_PEOPLE) {
            self.moves = last;
        }
    }

    fn take_move(&mut self) -> Option<()> {
        self.moves += 1;
        self.step = match self.standing(self.moves)?.progress.mid_round {
            true => self.opening()?,
            false => Step::Called,
        };
        Some(())
    }

    /// Like [`Step::opening`], but waits for every other player as it would for a computer.
    fn opening(&self) -> Option<Step> {
        let Standing { seat, progress, .. } = self.standing(self.moves)?;
        let is_own_turn = progress.turn == seat && !self.is_watching;
        Some(match progress.outcome {
            Some(_) => Step::Over,
            None if is_own_turn && self.moves == self.known() => Step::Choosing,
            None => Step::Thinking,
        })
    }

    fn standing(&self, moves: usize) -> Option<Standing> {
        Some(match &self.game.transcript {
            Transcript::Classic(seen) => {
                let view = seen.view_after(&self.deck, moves)?;
                Standing {
                    seat: view.seat,
                    seats: view.seats,
                    progress: view.notebook.progress(),
                    is_in: view.notebook.held()[view.seat] > 0,
                    score: view.score(),
                }
            }
            Transcript::Wits(seen) => {
                let view = seen.view_after(&self.deck, moves)?;
                Standing {
                    seat: view.seat,
                    seats: view.seats,
                    progress: view.notebook.progress(),
                    is_in: true,
                    score: view.notebook.score(view.seat),
                }
            }
        })
    }
}
