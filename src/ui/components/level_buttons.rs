use stylist::yew::use_style;
use yew::prelude::*;

use super::rival_face;
use crate::rules::sleuth::{BySeat, Level, Occupant, Opponent};
use crate::ui::rivals::Rival;
use crate::ui::sheet;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It is given a table of one person and that rival.
    pub on_choose: Callback<BySeat<Occupant>>,
}

#[component]
pub fn LevelButtons(props: &Props) -> Html {
    let style = use_style(sheet!("components/level_buttons.css"));
    html! {
        <div class={classes!("levels", style)} role="group" aria-label="Choose your rival">
            for rival in Level::ALL.map(Rival) {
                <button type="button" class="button" data-level={Opponent::Computer(rival.0).key()}
                    onclick={props.on_choose.reform(move |_| Opponent::Computer(rival.0).seats())}>
                    {rival_face(rival)}
                    <span class="names">
                        <b>{rival.level_name()}</b>{" "}<span>{rival.name()}</span>
                    </span>
                </button>
            }
        </div>
    }
}
