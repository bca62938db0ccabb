use std::rc::Rc;

use super::Game;
use crate::deck::Deck;
use crate::rules::sleuth::{Day, Length, Level, Opponent, Player, Seat, Setup, SleuthGame};
use crate::rules::{Dice, Playable};

const RIVAL: Opponent = Opponent::Computer(Level::Hard);
/// A day's deals are tried in turn. Nearly always one of the first few will do.
const TRIES: usize = 40;

/// The game that everyone gets on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub setup: Setup,
    /// The tricks that Mastermind takes from the player's seat, seeing only what a player would.
    pub par: usize,
}

impl Daily {
    /// The day's first deal that Mastermind wins, but narrowly enough for a player to do
    /// better. The rival answers the same moves in the same way, so that proves it can be won.
    pub fn on(day: Day, deck: &Rc<Deck>) -> Self {
        let mut dice = Dice::for_step(0xDA11, day.0.cast_unsigned());
        let mut tries = 0;
        loop {
            let setup = Setup::against(RIVAL, Length::Full, dice.below(u32::MAX).into());
            let notebook = *played_by_mastermind(deck, setup).notebook();
            let par = notebook.won[Seat::FIRST];
            tries += 1;
            let fewest = notebook.length / 2 + 1;
            if (fewest..=fewest + 1).contains(&par) || tries == TRIES {
                return Self { setup, par };
            }
        }
    }
}

pub(super) fn played_by_mastermind(deck: &Rc<Deck>, setup: Setup) -> Game {
    let mut game = Game::new(deck.clone(), setup);
    let mastermind = Player::at(Level::Mastermind);
    while let Some(next) = game.computer_move().or_else(|| game.move_by(mastermind))
        && game.apply(next).is_ok()
    {}
    game
}
