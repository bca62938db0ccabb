mod players;
mod properties;
mod rounds;

use std::rc::Rc;

use super::table::Table;
use super::*;
use crate::deck::{CardId, Deck, samples};
use crate::rules::{Dice, Playable};

fn against(level: Level, seed: u64) -> Setup {
    Setup {
        opponent: Opponent::Computer(level),
        quick: false,
        seed,
    }
}

/// The cards dealt in the deck's own order: even ones near, odd ones far.
fn in_order(deck: &Deck) -> Table {
    let order: Vec<CardId> = (0..deck.card_count()).collect();
    Table::stacked(&order, Dice::new(0), Side::Near, ROUND_LIMIT)
}

/// Plays to the end, with `choose` making the person's calls.
fn play_out(deck: Rc<Deck>, setup: Setup, mut choose: impl FnMut(View) -> usize) -> Game {
    let mut game = Game::new(deck, setup);
    loop {
        let action = match game.phase() {
            Phase::Over(_) => return game,
            Phase::Choosing => Action::Call(choose(game.scene().view().unwrap())),
            _ => Action::Continue,
        };
        game.apply(action).unwrap();
    }
}
