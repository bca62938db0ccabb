use yew::prelude::*;

use crate::profile::Pace;
use crate::rules::sleuth::Phase;
use crate::ui::store::Store;
use crate::ui::widgets::controls::select;

/// How many milliseconds a phase lasts, or `None` if it waits for the player.
pub fn wait(phase: Phase, pace: Pace) -> Option<u32> {
    let normal = match phase {
        Phase::Dealing => return Some(1350),
        Phase::HandOver | Phase::Choosing | Phase::Over(_) => return None,
        Phase::Thinking => 800,
        Phase::Called(_) => 600,
        Phase::Revealed(_) => 2000,
    };
    match pace {
        Pace::Slow => Some(normal * 2),
        Pace::Normal => Some(normal),
        Pace::Fast => Some(normal * 2 / 5),
        // A call and its result are one event, so nobody has to ask for the second half.
        Pace::Manual => matches!(phase, Phase::Called(_)).then_some(normal),
    }
}

pub fn pace_control(store: &Store) -> Html {
    let changed = store.setting(|settings, index: usize| settings.pace = Pace::ALL[index]);
    select(
        "Pace",
        &["Slow", "Normal", "Fast", "Manual"],
        store.settings.pace as usize,
        changed,
    )
}
