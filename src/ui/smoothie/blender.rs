use stylist::yew::use_style;
use yew::prelude::*;

use super::announce::{GULP, WHIZZ};
use super::names::drink_name;
use super::pictures::{colour, fruit};
use crate::rules::smoothie::{Drink, Produce};
use crate::ui::hooks::use_timer;
use crate::ui::i18n::t;
use crate::ui::platform::{audio, speech};
use crate::ui::store::use_store;

/// How long the blender runs, in milliseconds. The CSS animations have the same duration.
const BLENDING: u32 = 2000;
const GULPS: u8 = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drink: Drink,
    pub found: Vec<Produce>,
}

/// Blends the pairs into a drink, which can be drunk and made again. It is a reward for children
/// who cannot read yet, and does not affect the game.
#[component]
pub fn Blender(Props { drink, found }: &Props) -> Html {
    let (store, style) = (use_store(), use_style(include_str!("blender.css")));
    // `None` while the blender runs.
    let gulps_left = use_state(|| None::<u8>);
    let (left, sound) = (*gulps_left, store.settings.sound && !store.paused());

    use_effect_with(left.is_none(), move |&blending| {
        speech::prepare();
        if blending && sound {
            audio::play(WHIZZ);
        }
    });
    let name = drink_name(*drink);
    let (state, spoken) = (gulps_left.setter(), name.clone());
    let pour = Callback::from(move |()| {
        state.set(Some(GULPS));
        if sound {
            speech::say(&spoken);
        }
    });
    use_timer((), left.is_none().then_some(BLENDING), pour.clone());
    let onclick = move |_| match left {
        None => pour.emit(()),
        Some(0) => gulps_left.set(None),
        Some(left) => {
            gulps_left.set(Some(left - 1));
            if sound {
                audio::play(GULP);
            }
        }
    };

    let (class, label) = match left {
        None => ("blending", t!("smoothie-pour")),
        Some(0) => ("poured empty", t!("smoothie-blend-again")),
        Some(_) => ("poured", t!("smoothie-drink")),
    };
    let [first, last] = drink.stars.map(colour);
    let pairs = found.len();
    let level = left.unwrap_or(GULPS);
    let colours = format!("--first:{first};--last:{last};--level:calc({level} / {GULPS})");
    html! {
        <div class={classes!(class, style)} style={colours} data-rapid="">
            <button type="button" aria-label={label} {onclick}>
                <span class="jar"><i class="juice" /><i class="face" /></span>
                if left.is_none() {
                    <span class="base" />
                    for (at, &it) in found.iter().enumerate() {
                        <span class="falling" style={format!("--turn:calc({at} / {pairs})")}>
                            {fruit(it)}
                        </span>
                    }
                } else {
                    <span class="straw" /><span class="garnish">{fruit(drink.stars[1])}</span>
                }
            </button>
            <p class="name">{fruit(drink.stars[0])}<b>{name}</b>{fruit(drink.stars[1])}</p>
        </div>
    }
}
