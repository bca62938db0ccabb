//! The three arranged tricks of the guided game.

use std::rc::Rc;

use super::{Card, Choice, Game, Move, other};
use crate::deck::{CardId, Deck};
use crate::rules::Playable;
use crate::rules::sleuth::{Length, Level, Opponent, Rules, Seat, Setup};

/// The line-up, from the founding sixteen. The constants below are places in it.
const LINEUP: [CardId; 8] = [0, 1, 2, 3, 5, 6, 7, 8];
const HOLMES: Card = 0;
const POIROT: Card = 1;
const MARPLE: Card = 2;
const COLUMBO: Card = 3;
const CREEK: Card = 4;
const DREW: Card = 5;
const BROWN: Card = 6;
const MARLOWE: Card = 7;
const CASES: usize = 1;
const STYLE: usize = 2;

/// One card to each seat in turn. The last two are not dealt.
const DEAL: [Card; 8] = [HOLMES, COLUMBO, POIROT, BROWN, MARPLE, CREEK, DREW, MARLOWE];

/// The player's move in each trick: a winning call, a call that the rival unmasks, and a correct
/// accusation.
pub const GUIDED_CHOICES: [Choice; 3] = [
    Choice::Call(HOLMES, CASES),
    Choice::Call(POIROT, STYLE),
    Choice::Accuse(MARPLE, CREEK),
];

/// The guided game before each move, and after the last. The rival is Easy, playing as it always
/// does. Returns `None` if the deck's cards are not the ones that the tricks were arranged for.
pub fn guided_game(deck: &Rc<Deck>) -> Option<Vec<Game>> {
    if LINEUP.iter().any(|&id| id >= deck.card_count()) {
        return None;
    }
    let (player, rival) = (Seat::FIRST, other(Seat::FIRST));
    let setup = Setup::against(Opponent::Computer(Level::Easy), Length::Full, 0);
    let mut game = Game::arranged(deck.clone(), setup, LINEUP.to_vec(), &DEAL);
    let mut states = Vec::new();
    for choice in GUIDED_CHOICES {
        // The player calls twice running, so that the game can end on their unmasking.
        let is_call = matches!(choice, Choice::Call(..));
        game.table.give_call(if is_call { player } else { rival });
        for _ in 0..2 {
            states.push(game.clone());
            let seat = player;
            let next = game.computer_move().unwrap_or(Move { seat, choice });
            game.apply(next).ok()?;
        }
    }
    let results = (game.tricks().iter()).map(|it| (it.winner, it.is_unmasking()));
    let is_as_arranged = results.eq([(player, false), (rival, true), (player, true)]);
    states.push(game);
    is_as_arranged.then_some(states)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::samples;

    #[test]
    fn the_last_trick_can_be_read_from_the_star_and_not_won_by_answering() {
        let states = guided_game(&samples::sixteen()).unwrap();
        let view = states[5].view(Seat::FIRST);
        let (lineup, called) = (&view.lineup, view.notebook.called.unwrap());
        let suspects = lineup.ranked(view.position().suspects(), called);
        let starred = suspects
            .iter()
            .filter(|&&it| lineup.best_attribute(it) == called);
        assert!(starred.eq([&CREEK]));
        assert_ne!(suspects[0], CREEK);
        assert!(!lineup.answer_wins(MARPLE, CREEK, called));
    }

    #[test]
    fn another_deck_has_no_guided_game() {
        for cards in [4, 16] {
            assert_eq!(
                guided_game(&Rc::new(samples::of(&vec![vec![1; 4]; cards]))),
                None
            );
        }
    }
}
