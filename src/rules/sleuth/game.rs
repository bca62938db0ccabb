use std::fmt::Debug;
use std::rc::Rc;

use super::{Outcome, Seat, Setup, Variant};
use crate::deck::Deck;
use crate::rules::{Playable, Refused};

/// What the two games have in common, so that one store can save, replay and pace either.
/// A game is nothing but its deck, its setup and its log of moves: everyone's, the computer's too.
pub trait SleuthGame: Playable<Action: Copy> + Debug + Eq + 'static {
    const VARIANT: Variant;

    /// Shuffles and deals.
    fn new(deck: Rc<Deck>, setup: Setup) -> Self;

    fn deck(&self) -> &Rc<Deck>;

    fn setup(&self) -> Setup;

    fn log(&self) -> Vec<Self::Action>;

    fn progress(&self) -> Progress;

    /// The move that the computer would make, if it is a computer's turn.
    fn computer_move(&self) -> Option<Self::Action>;

    fn replay(deck: Rc<Deck>, setup: Setup, log: &[Self::Action]) -> Result<Self, Refused> {
        let mut game = Self::new(deck, setup);
        log.iter().try_for_each(|&next| game.apply(next))?;
        Ok(game)
    }

    /// The same game as it stood after this many rounds.
    fn rewound_to(&self, rounds: usize) -> Self {
        let mut game = Self::new(self.deck().clone(), self.setup());
        for next in self.log() {
            if game.progress().rounds >= rounds || game.apply(next).is_err() {
                break;
            }
        }
        game
    }
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub moves: usize,
    /// The rounds, or tricks, that have been settled.
    pub rounds: usize,
    /// Whether another has been begun.
    pub mid_round: bool,
    /// Whose turn it is, or would be if the game were not over.
    pub turn: Seat,
    pub outcome: Option<Outcome>,
}
