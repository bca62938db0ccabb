//! Records the results that the server has kept for this seat, and tells the player what they
//! missed.

use crate::messages::message;
use crate::profile::{Category, GameResult};
use crate::protocol::SeatResult;
use crate::rules::Ending;
use crate::store::{Action, State};

/// The server repeats a result until it is collected. `on_table` is the id of the room's game,
/// whose ending the board will show.
pub fn record(results: &[SeatResult], on_table: Option<u64>, store: &State) -> Vec<Action> {
    let mut actions = Vec::new();
    for result in results.iter().filter(|it| !store.records.has_game(it.game)) {
        let category = Category::online(result.variant);
        actions.push(Action::Record(GameResult {
            tricks: result.tricks,
            assisted: result.had_stand_in,
            ..GameResult::new(result.game, category, result.ending, result.rounds)
        }));
        if on_table != Some(result.game) {
            actions.push(ending_notice(result.ending));
            if result.had_stand_in {
                actions.push(Action::Notify(message!("online-missed-stand-in")));
            }
        }
    }
    actions
}

/// For a game whose ending the player did not see.
pub fn ending_notice(ending: Ending) -> Action {
    Action::Notify(match ending {
        Ending::Won => message!("online-missed-won"),
        Ending::Lost => message!("online-missed-lost"),
        Ending::Tied => message!("online-missed-tied"),
    })
}

pub fn stand_in_notice(moves: usize) -> Action {
    Action::Notify(message!("online-missed-moves", moves))
}
