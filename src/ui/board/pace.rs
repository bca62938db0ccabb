use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::BoardView;
use super::read_aloud::use_read_aloud;
use crate::profile::{Pace, Revision, Step};
use crate::store::{Board, Setting};
use crate::ui::components::select;
use crate::ui::hooks::{use_settling, use_timer};
use crate::ui::i18n::t;
use crate::ui::store::{Store, use_store};

/// How long the deal is shown, at any pace. `src/web/dealing.css` uses the same duration.
pub const DEALING: u32 = 800;

/// Scales a wait of `normal` milliseconds to the pace. At manual pace, a wait with `may_hold` lasts
/// until the player ends it.
pub fn paced(normal: u32, pace: Pace, may_hold: bool) -> Option<u32> {
    match pace {
        Pace::Slow => Some(normal * 2),
        Pace::Normal => Some(normal),
        Pace::Fast => Some(normal * 2 / 5),
        Pace::Manual => (!may_hold).then_some(normal),
    }
}

/// Ends each of the board's waits with a timer. Returns whether a timer has only just fired.
#[hook]
pub fn use_pace<V: BoardView>(board: &Board<V>, on_time: Callback<()>) -> bool {
    let store = use_store();
    let moment = (board.id, board.revision);
    let timed_out = use_mut_ref(|| None);
    let settling = use_settling(*timed_out.borrow());
    let done = Callback::from(move |()| {
        timed_out.replace(Some(moment));
        on_time.emit(());
    });
    let is_being_read = use_read_aloud(board);
    let is_running = board.can_continue() && !store.paused() && !is_being_read;
    let wait = V::wait(board, store.settings.pace).filter(|_| is_running);
    use_timer(moment, wait, done);
    settling
}

/// Shortens a deal that began `spent` milliseconds ago, before the wasm loaded. A deal that is
/// already over is never drawn.
pub fn shorten_deal(spent: u32, on_time: Callback<Revision>) -> Option<Timeout> {
    let left = DEALING.saturating_sub(spent);
    let end = move || on_time.emit(Revision(0, Step::Dealing));
    if left > 0 {
        return Some(Timeout::new(left, end));
    }
    end();
    None
}

pub fn pace_control(store: &Store) -> Html {
    let changed = store.on_setting(|index: usize| Setting::Pace(Pace::ALL[index]));
    let names = Pace::ALL.map(|pace| match pace {
        Pace::Slow => t!("board-pace-slow"),
        Pace::Normal => t!("board-pace-normal"),
        Pace::Fast => t!("board-pace-fast"),
        Pace::Manual => t!("board-pace-manual"),
    });
    let chosen = store.settings.pace as usize;
    select(&t!("board-pace"), &names, chosen, changed)
}
