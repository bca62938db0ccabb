use yew::prelude::*;

use crate::ui::theme::scoped;

/// One shower over the nearest positioned ancestor.
pub fn confetti() -> Html {
    html! {
        <div class={scoped(include_str!("confetti.css"))}>
            // Multiplying by primes scatters the pieces without any chance.
            for piece in 0..36_u32 {
                <i style={format!("--x:{};--lag:{}", piece * 37 % 100, piece * piece * 7 % 17)} />
            }
        </div>
    }
}
