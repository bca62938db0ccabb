mod players;
mod tricks;

use std::rc::Rc;

use super::table::Table;
use super::{Game, Move, *};
use crate::deck::{Deck, samples};
use crate::rules::sleuth::*;
use crate::rules::{Dice, Playable, attempt};

const FIRST: Seat = Seat(0);
const SECOND: Seat = Seat(1);

fn against(level: Level, seed: u64) -> Setup {
    Setup::against(Opponent::Computer(level), Length::Full, seed)
}

/// A deck of any playable size, with many equal numbers.
fn random_deck(dice: &mut Dice) -> Rc<Deck> {
    let (cards, attributes) = (FEWEST_CARDS + dice.index(14), 2 + dice.index(7));
    let highest = *dice.pick(&[1, 4, 100]);
    let row = |_| (0..attributes).map(|_| dice.below(highest)).collect();
    Rc::new(samples::of(&(0..cards).map(row).collect::<Vec<Vec<u32>>>()))
}

/// A random move, which is often illegal.
fn random_move(dice: &mut Dice) -> Move {
    let (card, target) = (dice.index(18), dice.index(18));
    let choices = [
        Choice::Call(card, target),
        Choice::Answer(card),
        Choice::Accuse(card, target),
    ];
    Move {
        seat: Seat(dice.index(3)),
        choice: *dice.pick(&choices),
    }
}

/// Makes this many legal moves at random, or as many as there are.
fn wander(game: &mut Game, moves: usize, dice: &mut Dice) {
    let end = (game.progress().moves + moves).min(2 * game.notebook().length);
    while game.progress().moves < end {
        _ = game.apply(random_move(dice));
    }
}
