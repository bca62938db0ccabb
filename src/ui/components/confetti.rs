use stylist::yew::use_style;
use yew::prelude::*;

/// One shower of confetti over the nearest positioned ancestor.
#[component]
pub fn Confetti() -> Html {
    let style = use_style(include_str!("confetti.css"));
    html! {
        <div class={style}>
            // Multiplying by primes scatters the pieces without random numbers.
            for piece in 0..36_u32 {
                <i style={format!("--x:{};--lag:{}", piece * 37 % 100, piece * piece * 7 % 17)} />
            }
        </div>
    }
}
