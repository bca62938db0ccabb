use stylist::yew::use_style;
use yew::prelude::*;

use super::Icon;
use super::auto_select_input::auto_select_input;
use crate::ui::i18n::t;
use crate::ui::platform::focus;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Whether the label is written above the field. Otherwise it is the placeholder.
    #[prop_or_default]
    pub shows_label: bool,
    pub name: String,
    pub on_change: Callback<String>,
    /// A selector for the control to which Enter moves the focus.
    pub next_control: &'static str,
}

/// Asks who will play a small game. The name may be left empty.
#[component]
pub fn PlayerField(props: &Props) -> Html {
    let style = use_style(include_str!("player_field.css"));
    let (label, next_control) = (props.label.as_str(), props.next_control);
    let placeholder = if props.shows_label {
        &t!("scores-name")
    } else {
        label
    };
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        focus::move_to(next_control);
    };
    html! {
        <form class={classes!("player-field", style)} {onsubmit}>
            <label class="field">
                if props.shows_label { <span>{label}</span> }
                {Icon::PERSON.draw()}
                {auto_select_input(label, placeholder, &props.name, props.on_change.clone())}
            </label>
        </form>
    }
}
