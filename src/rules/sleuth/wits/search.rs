//! Rates a seat's choices by simulating each in many deals that fit what the seat has seen.

use super::deduction::{Deduction, Guess};
use super::table::Table;
use super::{Choice, Habit, Manner, Move, PlayerView, Position, other};
use crate::rules::Dice;

/// How many tricks are simulated for one move. It is a count and not a time limit, so that every
/// device makes the same move.
const EFFORT: usize = 3000;
const MAX_DEALS: usize = 150;

/// Each of a seat's sensible choices, and the tricks that it can expect from here to the end.
pub struct Search(Vec<(Choice, f32)>);

impl Search {
    /// `also` is rated even if it is not a sensible choice. It must be the turn of `view.seat`.
    pub fn new(
        view: &PlayerView,
        deduction: &Deduction,
        also: Option<Choice>,
        dice: &mut Dice,
    ) -> Self {
        let position = view.position();
        let mut choices = sensible_choices(position, deduction);
        choices.extend(also.filter(|it| !choices.contains(it)));
        let deals = EFFORT / (choices.len() * view.notebook.remaining()).max(1);
        let guesses = deduction.sample(deals.min(MAX_DEALS), dice);
        let mut scores: Vec<(Choice, f32)> = choices.into_iter().map(|it| (it, 0.0)).collect();
        for &guess in &guesses {
            let table = sample_table(position, guess, dice);
            for (choice, score) in &mut scores {
                // Every choice uses the same random numbers, so only the choice affects the result.
                let tricks = play_out(position, table, *choice, guess, &mut dice.clone());
                *score += tricks as f32 / guesses.len() as f32;
            }
        }
        Self(scores)
    }

    pub fn best(&self) -> Option<(Choice, f32)> {
        (self.0.iter().copied()).reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    pub fn worth(&self, choice: Choice) -> Option<f32> {
        self.0.iter().find(|it| it.0 == choice).map(|it| it.1)
    }
}

/// Every call, or every answer and an accusation of the likeliest suspect.
fn sensible_choices(position: Position, deduction: &Deduction) -> Vec<Choice> {
    let mut choices = Vec::new();
    let suspect = position
        .notebook
        .called
        .map(|_| deduction.suspicion().likeliest());
    for card in position.hand.iter() {
        match suspect {
            Some(suspect) => choices.extend([Choice::Answer(card), Choice::Accuse(card, suspect)]),
            None => choices
                .extend((0..position.lineup.attribute_count()).map(|at| Choice::Call(card, at))),
        }
    }
    choices.retain(|&choice| position.allows(choice));
    choices
}

/// A table that fits the guess, with the other unseen cards shuffled.
fn sample_table(position: Position, guess: Guess, dice: &mut Dice) -> Table {
    let elsewhere = position.suspects().except(guess.hand).iter();
    let mut rest: Vec<_> = elsewhere
        .filter(|&it| Some(it) != guess.face_down)
        .collect();
    dice.shuffle(&mut rest);
    let mut hands = position.notebook.won.map(|_| position.hand);
    hands[other(position.seat)] = guess.hand;
    Table::arrange(*position.notebook, hands, guess.face_down, &rest)
}

/// Simulates the rest of the game, and returns the tricks that the seat wins in it. After the first
/// choice both seats use heuristics, and neither sees the other's cards.
fn play_out(
    start: Position,
    mut table: Table,
    first: Choice,
    theirs: Guess,
    dice: &mut Dice,
) -> usize {
    let (mut seat, mut choice) = (start.seat, first);
    while table.play(start.lineup, Move { seat, choice }).is_ok()
        && let Some(position) = table.position(start.lineup)
    {
        seat = position.seat;
        let (habit, manner) = match theirs.manner {
            _ if seat != start.seat => (theirs.habit, theirs.manner),
            Manner::Wary => (Habit::Hides, Manner::Wary),
            Manner::Blunt | Manner::Thrifty => (Habit::Boasts, Manner::Wary),
        };
        choice = match position.notebook.called {
            Some(attribute) => manner.reply(position, attribute),
            None => habit.call(position, dice),
        };
    }
    table.notebook().won[start.seat] - start.notebook.won[start.seat]
}
