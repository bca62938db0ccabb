//! The opponent that counts cards. It is given a [`View`], like any other player.

use std::cmp::Ordering;

use super::{Notebook, Outcome, Side, Sides, View};
use crate::deck::Deck;

/// How many rounds it looks ahead once every card is known.
const FORESIGHT: u32 = 12;
/// More than any lead in cards.
const VICTORY: i32 = 10_000;

pub fn call(view: View) -> usize {
    if view.notebook.unseen().is_empty() {
        let search = Search {
            deck: view.deck,
            side: view.side,
        };
        return search.best_call(view.notebook, FORESIGHT).1;
    }
    // A draw keeps the call, and with it the best claim on the draw pile, so it is worth more
    // than half a win.
    view.deck.best_by(|attribute| {
        let chances = view.chances(attribute);
        4 * chances.wins + 3 * chances.draws
    })
}

/// Plays the known piles forward, expecting the other side to call its best odds.
struct Search<'a> {
    deck: &'a Deck,
    side: Side,
}

impl Search<'_> {
    /// The best prospect that the caller's options lead to, and the call that gets it.
    fn best_call(&self, notebook: &Notebook, depth: u32) -> (i32, usize) {
        let tops = (
            notebook.known_top(Side::Near),
            notebook.known_top(Side::Far),
        );
        let (Some(near), Some(far)) = tops else {
            return (0, 0);
        };
        let cards = Sides([near, far]);
        let (mine, theirs) = (cards[self.side], cards[!self.side]);
        let follow = |attribute| {
            let mut next = notebook.clone();
            next.record(self.deck, cards, attribute);
            (self.prospect(&next, depth - 1), attribute)
        };
        if notebook.caller() != self.side {
            return follow(self.deck.best_odds(theirs));
        }
        // Calls with the same result lead to the same piles, so one of each is enough. It never
        // loses a round by choice, as it could not then count on the other side's calls.
        let giving = |result| {
            (0..self.deck.attributes().len())
                .find(|&at| self.deck.compare(mine, theirs, at) == result)
        };
        let options = [Ordering::Equal, Ordering::Greater]
            .into_iter()
            .filter_map(giving);
        let best = options.map(follow).max_by_key(|&(prospect, _)| prospect);
        best.unwrap_or_else(|| follow(self.deck.best_odds(mine)))
    }

    fn prospect(&self, notebook: &Notebook, depth: u32) -> i32 {
        // Win soon, and lose late.
        let decisive = VICTORY + depth.cast_signed();
        match notebook.outcome() {
            Some(Outcome::Won(winner)) if winner == self.side => decisive,
            Some(Outcome::Won(_)) => -decisive,
            Some(Outcome::Tie) => 0,
            None if depth > 0 => self.best_call(notebook, depth).0,
            None => notebook.held(self.side) as i32 - notebook.held(!self.side) as i32,
        }
    }
}
