use yew::prelude::*;

use super::narration::Narrator;
use crate::rules::sleuth::{Phase, Round, Scene, Side};
use crate::ui::theme::scoped;

const LOADING_LINES: [&str; 3] = [
    "Rounding up the suspects…",
    "Dusting for prints…",
    "The game is afoot.",
];

/// What is happening, in words. A screen reader hears it from the announcer instead.
pub fn message(scene: &Scene, narrator: &Narrator) -> Html {
    let (mood, numbers) = match scene.phase {
        Phase::Revealed(round) => {
            let mood = round.winner.map_or("drawn", |winner| {
                if narrator.is_good_news(winner) {
                    "good"
                } else {
                    "bad"
                }
            });
            (mood, comparison(scene, round))
        }
        Phase::Choosing | Phase::HandOver => ("prompt", Html::default()),
        _ => ("", Html::default()),
    };
    let aside = narrator.aside();
    html! {
        <div class={classes!("message", mood, scoped(include_str!("message.css")))}>
            {numbers}
            // New words are a new element, so that they replace the old instead of shifting them.
            <div key={narrator.headline()} class="words">
                <p class="headline">{narrator.headline()}</p>
                if aside.is_empty() {
                    <p class="loading">for line in LOADING_LINES { <span>{line}</span> }</p>
                } else {
                    <p class="aside">{aside}</p>
                }
            </div>
        </div>
    }
}

fn comparison(scene: &Scene, round: Round) -> Html {
    let number = |side: Side| {
        let value = scene
            .deck
            .value(round.cards[side], round.attribute)
            .to_string();
        let class = classes!(
            (round.winner == Some(side)).then_some("winner"),
            (value.len() > 3).then_some("long")
        );
        html! { <b {class}>{value}</b> }
    };
    html! {
        <p class="comparison">
            <span class="attribute">{&scene.deck.attributes()[round.attribute].name}</span>
            {" "}{number(Side::Near)}
            <span>{if round.winner.is_none() { " = " } else { " v " }}</span>
            {number(Side::Far)}
        </p>
    }
}
