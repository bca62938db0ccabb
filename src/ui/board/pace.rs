use yew::prelude::*;

use crate::profile::Pace;
use crate::store::Setting;
use crate::ui::components::select;
use crate::ui::store::Store;

/// How long the deal is shown, at any pace.
pub const DEALING: u32 = 1350;

/// A wait that lasts `normal` milliseconds at the normal pace. With manual pace it lasts until the
/// player ends it, if it is one that `may_hold`.
pub fn paced(normal: u32, pace: Pace, may_hold: bool) -> Option<u32> {
    match pace {
        Pace::Slow => Some(normal * 2),
        Pace::Normal => Some(normal),
        Pace::Fast => Some(normal * 2 / 5),
        Pace::Manual => (!may_hold).then_some(normal),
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
