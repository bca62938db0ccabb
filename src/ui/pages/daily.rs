use yew::prelude::*;

use crate::store::sleuth::GameChoice;
use crate::ui::board::GameScreen;
use crate::ui::components::waiting;
use crate::ui::platform::{IN_BROWSER, clock};

/// A game that is open at midnight may be finished; the next visit brings the new one.
#[component]
pub fn Daily() -> Html {
    let day = use_state(clock::today);
    html! {
        if IN_BROWSER { <GameScreen which={GameChoice::Daily(*day)} /> } else { {waiting()} }
    }
}
