//! Reads the game out with the device's voice, for a player who cannot read yet.

use yew::prelude::*;

use super::BoardView;
use crate::profile::Step;
use crate::store::Board;
use crate::ui::hooks::use_timer;
use crate::ui::platform::speech;
use crate::ui::store::use_store;

/// How often to ask whether the voice has finished, in milliseconds, and how many times at most.
/// Not every browser reports the end of a speech.
const POLL: u32 = 250;
const MAX_POLLS: u32 = 120;

/// Speaks the player's cards and each result. Returns whether the voice is still at it.
#[hook]
pub fn use_read_aloud<V: BoardView>(board: &Board<V>) -> bool {
    let store = use_store();
    let is_on = store.settings.read_aloud && !store.paused();
    let is_spoken = match board.step {
        // On a shared device, the next player would hear the card.
        Step::Choosing => !board.seats.is_shared() || board.is_online,
        Step::Revealed | Step::HandOver | Step::Over => true,
        Step::Dealing | Step::Called | Step::Thinking => false,
    };
    let words = (is_on && is_spoken).then(|| V::announcement(board, &store.records));
    let moment = (board.id, board.revision, words.is_some());
    use_effect_with(moment, move |_| {
        words.iter().for_each(|it| speech::say(it));
        move || words.iter().for_each(|_| speech::stop())
    });

    let polled = use_state(|| (moment, 0));
    let polls = if polled.0 == moment { polled.1 } else { 0 };
    let is_speaking = moment.2 && polls < MAX_POLLS;
    let poll = move |()| {
        let next = if speech::is_speaking() {
            polls + 1
        } else {
            MAX_POLLS
        };
        polled.set((moment, next));
    };
    use_timer((moment, polls), is_speaking.then_some(POLL), poll.into());
    is_speaking
}
