use stylist::yew::use_style;
use yew::prelude::*;

use crate::rules::sleuth::{Level, Opponent};
use crate::ui::sheet;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_choose: Callback<Opponent>,
}

#[component]
pub fn LevelButtons(props: &Props) -> Html {
    let style = use_style(sheet!("components/level_buttons.css"));
    html! {
        <div class={classes!("levels", style)} role="group" aria-label="Choose your rival">
            for level in Level::ALL {
                <button type="button" class={classes!("button", level.key())}
                    onclick={props.on_choose.reform(move |_| Opponent::Computer(level))}>
                    <b>{Opponent::Computer(level).name()}</b>{" "}<span>{pitch(level)}</span>
                </button>
            }
        </div>
    }
}

fn pitch(level: Level) -> &'static str {
    match level {
        Level::Easy => "Follows all the wrong clues.",
        Level::Medium => "Sound, with the odd lapse.",
        Level::Hard => "Seldom misses a trick.",
        Level::Wild => "Acts on pure hunch.",
        Level::Mastermind => "Remembers every card you show.",
    }
}
