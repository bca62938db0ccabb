use yew::prelude::*;

use crate::rules::sleuth::{Level, Opponent};
use crate::ui::theme::scoped;

pub fn pitch(level: Level) -> &'static str {
    match level {
        Level::Easy => "Follows all the wrong clues.",
        Level::Medium => "Sound, with the odd lapse.",
        Level::Hard => "Seldom misses a trick.",
        Level::Wild => "Acts on pure hunch.",
        Level::Mastermind => "Remembers every card you show.",
    }
}

pub fn level_buttons(chosen: &Callback<Opponent>) -> Html {
    html! {
        <div class={classes!("levels", scoped(include_str!("levels.css")))} role="group" aria-label="Choose your rival">
            for level in Level::ALL {
                <button type="button" class={classes!("button", level.key())}
                    onclick={chosen.reform(move |_| Opponent::Computer(level))}>
                    <b>{Opponent::Computer(level).name()}</b>{" "}<span>{pitch(level)}</span>
                </button>
            }
        </div>
    }
}
