use yew::prelude::*;

use super::controls::checkbox;
use super::{Modal, select};
use crate::profile::Theme;
use crate::store::Setting;
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

#[component]
pub fn SettingsModal(props: &Props) -> Html {
    let store = use_store();
    let settings = &store.settings;
    let set_theme = store.on_setting(|index: usize| Setting::Theme(Theme::ALL[index]));
    let toggle =
        |label, on, setting: fn(bool) -> Setting| checkbox(label, on, store.on_setting(setting));
    let hints = "Hints in Sleuth (marks the game as assisted)";
    html! {
        <Modal title="Settings" on_close={&props.on_close}>
            {select("Theme", &["System", "Light", "Dark"], settings.theme as usize, set_theme)}
            <div>
                {toggle("Sound", settings.sound, Setting::Sound)}
                {toggle("Number and letter keys play", settings.shortcuts, Setting::Shortcuts)}
                {toggle(hints, settings.hints, Setting::Hints)}
                if settings.hints {
                    <p class="quiet">{"A Daily Case, or a game left open without them, gets \
                        them only if you ask while you are playing it."}</p>
                }
            </div>
        </Modal>
    }
}
