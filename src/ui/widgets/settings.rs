use yew::prelude::*;

use super::Modal;
use super::controls::{checkbox, select};
use crate::profile::Theme;
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

#[component]
pub fn SettingsModal(props: &Props) -> Html {
    let store = use_store();
    let settings = &store.settings;
    let set_theme = store.setting(|settings, index: usize| settings.theme = Theme::ALL[index]);
    html! {
        <Modal title="Settings" on_close={&props.on_close}>
            {select("Theme", &["System", "Light", "Dark"], settings.theme as usize, set_theme)}
            <div>
                {checkbox("Sound", settings.sound, store.setting(|it, on| it.sound = on))}
                {checkbox("Number and letter keys play", settings.shortcuts, store.setting(|it, on| it.shortcuts = on))}
                {checkbox("Hints in Sleuth (marks the game as assisted)", settings.hints, store.setting(|it, on| it.hints = on))}
            </div>
        </Modal>
    }
}
