use yew::prelude::*;

use super::choices::{item_label, odds};
use crate::rules::qwetht::{Item, Stat};
use crate::ui::components::{Modal, link};
use crate::ui::i18n::t;
use crate::ui::route::Route;

/// Shows each button as it looks in play.
pub fn instructions(on_close: Callback<()>) -> Html {
    let do_it = odds(t!("qwetht-do-it"), Stat::Cunning, 60);
    let run_away = odds(t!("qwetht-run-away"), Stat::Agility, 80);
    let keep_going = t!("qwetht-keep-going").into();
    html! {
        <Modal title={t!("qwetht-instructions")} {on_close}>
            <p>{t!("qwetht-rules")}</p>
            <ul class="key">
                {entry("choice bold", do_it, t!("qwetht-rule-do-it"))}
                {entry("choice", run_away, t!("qwetht-rule-run-away"))}
                {entry("choice bold", keep_going, t!("qwetht-rule-keep-going"))}
                for it in Item::ALL {
                    {entry("choice plain", item_label(it, 1),
                        t!("qwetht-rule-item", item = it.key()))}
                }
            </ul>
            <div class="actions">
                {link(Route::Records.at("qwetht"), "button", t!("qwetht-fallen"))}
                {link(Route::Games, "button", t!("qwetht-more-games"))}
            </div>
        </Modal>
    }
}

fn entry(class: &'static str, face: Html, meaning: String) -> Html {
    html! { <li><span {class}>{face}</span><p>{meaning}</p></li> }
}
