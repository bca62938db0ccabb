//! What every game shares.

mod confetti;
pub mod controls;
mod frame;
mod icon;
mod modal;
mod scores;
mod settings;
mod share;
mod waypoints;

use yew::prelude::*;

pub use confetti::confetti;
pub use frame::{Frame, heading};
pub use icon::{Icon, icon_button};
pub use modal::{Modal, confirm};
pub use scores::{name_field, score_table, use_high_score};
pub use share::Share;
pub use waypoints::{Fetching, dead_end, not_found, waiting};

/// The live region that [`announce`](super::platform::page::announce) writes to. It outlives
/// every page, since a screen reader hears only a region that was already there.
#[component]
pub fn Announcer() -> Html {
    html! { <div id="announcer" class="unseen" role="log" aria-label="Commentary" aria-live="polite" /> }
}
