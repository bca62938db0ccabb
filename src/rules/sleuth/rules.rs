use std::rc::Rc;

use super::{Outcome, Player, Score, Seat, Setup};
use crate::deck::{CardId, Deck};
use crate::rules::{Playable, Refused};

/// The interface of each variant's rules, which [`Game`](super::Game) delegates to. A game is fully
/// determined by its deck, its setup and its log of moves, including the computer's.
pub trait Rules: Playable<Action: Copy> {
    /// Shuffles and deals.
    fn new(deck: Rc<Deck>, setup: Setup) -> Self;

    fn deck(&self) -> &Rc<Deck>;

    fn setup(&self) -> Setup;

    fn log(&self) -> Vec<Self::Action>;

    fn progress(&self) -> Progress;

    /// The move that the computer would make, if it is a computer's turn.
    fn computer_move(&self) -> Option<Self::Action>;

    /// The move that this player would make in the seat whose turn it is.
    fn move_by(&self, player: Player) -> Option<Self::Action>;

    /// Whether the seat is still in the game.
    fn is_in(&self, _seat: Seat) -> bool {
        true
    }

    /// A seat's score, once the game is over.
    fn score(&self, seat: Seat) -> Option<Score>;

    /// The card with which this seat won each round that it won.
    fn winning_cards(&self, seat: Seat) -> Vec<CardId>;

    /// Rebuilds a game from its log. Fails if any move is refused.
    fn from_log(deck: Rc<Deck>, setup: Setup, log: &[Self::Action]) -> Result<Self, Refused> {
        let mut game = Self::new(deck, setup);
        log.iter().try_for_each(|&next| game.apply(next))?;
        Ok(game)
    }

    /// The same game as it was after this many rounds.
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
    /// The number of completed rounds or tricks.
    pub rounds: usize,
    /// Whether a round has started but not finished.
    pub mid_round: bool,
    /// Whose turn it is, or would be if the game were not over.
    pub turn: Seat,
    pub outcome: Option<Outcome>,
}
