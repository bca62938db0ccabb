//! Records the results that the server has kept for this seat, and tells the player what they
//! missed.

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
                actions.push(Action::Notify(
                    "A computer played part of it for you.".to_owned(),
                ));
            }
        }
    }
    actions
}

/// For a game whose ending the player did not see.
pub fn ending_notice(ending: Ending) -> Action {
    let ending = match ending {
        Ending::Won => "You won it.",
        Ending::Lost => "You lost it.",
        Ending::Tied => "It was a tie.",
    };
    Action::Notify(format!("Your last game in this room is over. {ending}"))
}

pub fn stand_in_notice(moves: usize) -> Action {
    Action::Notify(match moves {
        1 => "While you were away, a computer made a move for you.".to_owned(),
        _ => format!("While you were away, a computer made {moves} moves for you."),
    })
}
