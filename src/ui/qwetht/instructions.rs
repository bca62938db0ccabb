use yew::prelude::*;

use super::choices::{effect, item_label, odds};
use crate::rules::qwetht::{Item, Stat};
use crate::ui::route::{Route, link};
use crate::ui::widgets::Modal;

/// Shows each button as it looks in play.
pub fn instructions(on_close: Callback<()>) -> Html {
    let entry = |class: &'static str, face: Html, meaning: String| {
        html! {
            <li><span {class}>{face}</span><p>{meaning}</p></li>
        }
    };
    html! {
        <Modal title="Instructions" {on_close}>
            <p>{"Ten deeds win. Any failure is death. Rolls run from 0 to 4 at first, to 6 from halfway, and to 9 from 80%."}</p>
            <ul class="key">
                {entry("deed bold", odds("Do it!", Stat::Cunning, 60), "Roll below your Strength or Cunning. It rises by 1, and progress by 10%.".to_owned())}
                {entry("deed", odds("Run away!", Stat::Agility, 80), "Roll your Agility or less. You gain nothing, but are alive to mind.".to_owned())}
                {entry("deed bold", "Keep going!".into(), "On to the next misfortune.".to_owned())}
                for item in Item::ALL { {entry("deed plain", item_label(item), format!("An item. It {}.", effect(item)))} }
            </ul>
            <div class="actions">
                {link(Route::Records, "button", "The fallen")}
                {link(Route::Games, "button", "More games")}
            </div>
        </Modal>
    }
}
