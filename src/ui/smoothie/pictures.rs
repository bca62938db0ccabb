use yew::prelude::*;

use crate::rules::smoothie::{Produce, Smoothie};
use crate::ui::i18n::t;
use crate::ui::platform::address;

fn picture(name: &str, class: &'static str) -> Html {
    let src = address::asset(&format!("smoothie/{name}.svg"));
    html! { <img {class} {src} alt="" width="100" height="100" draggable="false" /> }
}

pub fn fruit(produce: Produce) -> Html {
    picture(produce.key(), "fruit")
}

pub fn tumbler() -> Html {
    picture("cup", "tumbler")
}

/// A glass that fills with the colour of each pair found.
pub fn glass(game: &Smoothie) -> Html {
    let (found, pairs) = (game.found().count(), game.options().board.pairs());
    html! {
        <div class="glass" role="img" aria-label={t!("smoothie-pairs-found", found, pairs)}
            style={format!("--pairs:{pairs}")}>
            <div>
                for it in game.found() { <i style={format!("background:{}", colour(it))} /> }
            </div>
        </div>
    }
}

/// The colour that this produce adds to the glass.
pub fn colour(produce: Produce) -> &'static str {
    match produce {
        Produce::Lemon => "#f3e600",
        Produce::Apple => "#3baa35",
        Produce::Carrot => "#f39200",
        Produce::Beetroot => "#a2195b",
        Produce::Broccoli => "#006533",
        Produce::Blueberries => "#662483",
        Produce::Strawberry => "#e4252f",
        Produce::Banana => "#ffd23f",
        Produce::Pear => "#b5cc2e",
        Produce::Watermelon => "#f2607a",
        Produce::Pineapple => "#e8a317",
        Produce::Cherries => "#b3122b",
    }
}
