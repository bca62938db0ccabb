use std::rc::Rc;

use super::Game;
use crate::deck::Deck;
use crate::rules::sleuth::played::Played;
use crate::rules::sleuth::{Length, Opponent, Player, Rules, Setup};
use crate::rules::{Dice, Playable};

/// One game between computer players.
pub fn simulate(deck: &Rc<Deck>, players: [Player; 2], mut dice: Dice) -> Played {
    let setup = Setup::against(Opponent::Friend, Length::Full, dice.below(u32::MAX).into());
    let (mut game, mut played) = (Game::new(deck.clone(), setup), Played::default());
    while let Some(seat) = game.notebook().turn()
        && let Some(next) = game.move_by(players[seat.0])
        && game.apply(next).is_ok()
    {
        played.open_late |= game.notebook().remaining() == 2 && game.notebook().is_open();
    }
    for trick in game.tricks() {
        played.add_round(trick.caller, Some(trick.winner));
        played.accusations += u32::from(trick.accused.is_some());
        played.unmaskings += u32::from(trick.is_unmasking());
    }
    played.outcome = game.notebook().outcome();
    played
}
