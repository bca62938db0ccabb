use yew::prelude::*;

use super::choices::{effect, item_label, odds};
use crate::rules::qwetht::{Item, Stat};
use crate::ui::components::{Modal, link};
use crate::ui::route::Route;

const DO_IT: &str = "Roll below your Strength or Cunning. It rises by 1, and progress by 10%.";
const RUN_AWAY: &str = "Roll your Agility or less. You gain nothing, but are alive to mind.";

/// Shows each button as it looks in play.
pub fn instructions(on_close: Callback<()>) -> Html {
    html! {
        <Modal title="Instructions" {on_close}>
            <p>{"Ten deeds win. Any failure is death. \
                Rolls run from 0 to 4 at first, to 6 from halfway, and to 9 from 80%."}</p>
            <ul class="key">
                {entry("deed bold", odds("Do it!", Stat::Cunning, 60), DO_IT)}
                {entry("deed", odds("Run away!", Stat::Agility, 80), RUN_AWAY)}
                {entry("deed bold", "Keep going!".into(), "On to the next misfortune.")}
                for it in Item::ALL {
                    {entry("deed plain", item_label(it), &format!("An item. It {}.", effect(it)))}
                }
            </ul>
            <div class="actions">
                {link(Route::Records.at("qwetht"), "button", "The fallen")}
                {link(Route::Games, "button", "More games")}
            </div>
        </Modal>
    }
}

fn entry(class: &'static str, face: Html, meaning: &str) -> Html {
    html! { <li><span {class}>{face}</span><p>{meaning}</p></li> }
}
