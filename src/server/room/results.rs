//! The room's series, and each player's result, which is kept until their page has collected it.

use serde::{Deserialize, Serialize};

use super::{Room, key_of};
use crate::protocol::{PlayerId, SeatResult, Token};
use crate::rules::Ending;
use crate::rules::sleuth::{Outcome, Seat};
use crate::server::limits::KEPT_RESULTS;

/// It names the token's hash, not the player, so that it outlasts the seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptResult {
    key: String,
    result: SeatResult,
}

impl Room {
    pub fn results_for(&self, token: &Token) -> Vec<SeatResult> {
        self.results_under(Some(&key_of(token)))
    }

    pub(super) fn results_under(&self, key: Option<&String>) -> Vec<SeatResult> {
        let own = self.state.results.iter().filter(|it| Some(&it.key) == key);
        own.map(|it| it.result).collect()
    }

    pub(super) fn forget_result(&mut self, person: PlayerId, game: u64) {
        let key = self.person(person).and_then(|it| it.key.clone());
        (self.state.results).retain(|it| Some(&it.key) != key.as_ref() || it.result.game != game);
    }

    /// Makes the game count for a player.
    pub(super) fn add_entrant(&mut self, player: PlayerId) {
        if let Some(deal) = (self.state.deal.as_mut()).filter(|it| !it.entrants.contains(&player)) {
            deal.entrants.push(player);
        }
    }

    /// Gives a result to each entrant whose game is over, or who has run out of cards.
    pub(super) fn record_results(&mut self) {
        self.count_in_series();
        for seat in (0..self.state.members.len()).map(Seat) {
            if (self.game.as_ref()).is_some_and(|it| it.turn().is_none() || !it.is_in(seat)) {
                self.record_result(seat);
            }
        }
    }

    fn count_in_series(&mut self) {
        if let Some(outcome) = self.game.as_ref().and_then(|it| it.progress().outcome)
            && let Some(deal) = self.state.deal.as_mut().filter(|it| !it.is_counted)
        {
            deal.is_counted = true;
            self.state.games += 1;
            if let Outcome::Won(seat) = outcome {
                self.state.members[seat.0].wins += 1;
            }
        }
    }

    /// Gives an entrant their result now. If the game is not over, it is a loss.
    pub(super) fn record_result(&mut self, seat: Seat) -> Option<()> {
        let (game, deal) = self.game.as_ref().zip(self.state.deal.as_mut())?;
        let member = &self.state.members[seat.0];
        let entry = deal.entrants.iter().position(|&it| it == member.id)?;
        deal.entrants.remove(entry);

        let score = game.score(seat);
        let result = SeatResult {
            game: deal.id,
            variant: game.variant(),
            ending: score.map_or(Ending::Lost, |it| it.ending),
            rounds: score.map_or(game.progress().rounds, |it| it.rounds) as u32,
            tricks: game.tricks_of(seat),
            had_stand_in: deal.helped.contains(&member.id),
        };
        let (key, results) = (member.key.clone()?, &mut self.state.results);
        if results.len() >= KEPT_RESULTS {
            // Drop the oldest of whoever has the most, so that nobody can push out another's.
            let count = |key: &String| results.iter().filter(|it| it.key == *key).count();
            let oldest = (0..results.len())
                .rev()
                .max_by_key(|&at| count(&results[at].key))?;
            results.remove(oldest);
        }
        results.push(KeptResult { key, result });
        Some(())
    }
}
