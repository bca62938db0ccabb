use yew::prelude::*;

use super::controls::{field, typed};
use crate::profile::MAX_NAME;
use crate::store::Setting;
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// The first or second player, counted from 0.
    pub player: usize,
}

/// A player's remembered name.
#[component]
pub fn NameField(&Props { label, player }: &Props) -> Html {
    let store = use_store();
    let oninput = typed(store.on_setting(move |name| Setting::Name(player, name)));
    let input = html! {
        <input value={store.settings.names[player].clone()} maxlength={MAX_NAME.to_string()}
            placeholder={format!("Player {}", player + 1)} autocomplete="off" {oninput} />
    };
    field(label, input)
}
