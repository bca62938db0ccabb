use yew::prelude::*;

use crate::profile::{Pace, Step};
use crate::store::Setting;
use crate::ui::components::select;
use crate::ui::store::Store;

/// How many milliseconds a step lasts, or `None` if it waits for the player.
pub fn wait(step: Step, pace: Pace) -> Option<u32> {
    let normal = match step {
        Step::Dealing => return Some(1350),
        Step::HandOver | Step::Choosing | Step::Over => return None,
        Step::Thinking => 800,
        Step::Called => 600,
        Step::Revealed => 2000,
    };
    match pace {
        Pace::Slow => Some(normal * 2),
        Pace::Normal => Some(normal),
        Pace::Fast => Some(normal * 2 / 5),
        // A call and its result are one event, so nobody has to ask for the second half.
        Pace::Manual => (step == Step::Called).then_some(normal),
    }
}

pub fn pace_control(store: &Store) -> Html {
    let changed = store.on_setting(|index: usize| Setting::Pace(Pace::ALL[index]));
    select(
        "Pace",
        &["Slow", "Normal", "Fast", "Manual"],
        store.settings.pace as usize,
        changed,
    )
}
