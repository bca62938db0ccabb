use yew::prelude::*;

use crate::rules::simon::{Action, Options, Pad, Phase, Simon};
use crate::ui::theme::scoped;

/// A pad's name, key and symbol. The keys lie as the pads do.
fn looks(pad: Pad) -> (&'static str, char, &'static str) {
    match pad {
        Pad::Green => ("Green", 'q', "M12 2 23 21H1z"),
        Pad::Red => ("Red", 'w', "M12 2a10 10 0 1 0 .1 0z"),
        Pad::Yellow => (
            "Yellow",
            'a',
            "m12 1 3.2 7.4 7.8.7-5.9 5.3 1.8 7.8L12 18l-6.9 4.2 1.8-7.8L1 9.1l7.8-.7z",
        ),
        Pad::Blue => ("Blue", 's', "M3 3h18v18H3z"),
    }
}

pub fn name(pad: Pad) -> &'static str {
    looks(pad).0
}

pub fn key(pad: Pad) -> char {
    looks(pad).1
}

pub fn toy(
    game: &Simon,
    keys: bool,
    act: &Callback<Action>,
    start: Callback<MouseEvent>,
    change: &Callback<Options>,
) -> Html {
    let options = game.options();
    // `aria-disabled`, since `disabled` would throw the focus off a pad at every playback.
    let waiting = !matches!(game.phase(), Phase::Listening { .. });
    let pad = |pad: Pad| {
        let (name, key, symbol) = looks(pad);
        let key = keys.then(|| key.to_ascii_uppercase().to_string());
        html! {
            <button type="button" class={classes!("pad", name.to_lowercase(), (game.lit() == Some(pad)).then_some("lit"))}
                aria-label={name} aria-disabled={waiting.to_string()} aria-keyshortcuts={key.clone()}
                data-rapid="" onclick={act.reform(move |_| Action::Press(pad))}>
                <span data-key={key}><svg viewBox="0 0 24 24" aria-hidden="true"><path d={symbol} /></svg></span>
            </button>
        }
    };
    html! {
        <div class={classes!("toy", scoped(include_str!("toy.css")))}>
            <div class="body">
                <div class="hub">
                    <output class="counter" aria-label="Score" aria-live="off">
                        {game.score().map_or("-".to_owned(), |score| score.to_string())}
                    </output>
                    <button type="button" class="start" onclick={start}><i />{"Start"}</button>
                    <button type="button" class="strict" role="switch" aria-checked={options.strict.to_string()}
                        onclick={change.reform(move |_| Options { strict: !options.strict, ..options })}><i />{"Strict"}</button>
                </div>
                {for Pad::ALL.map(pad)}
            </div>
        </div>
    }
}
