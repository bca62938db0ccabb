use yew::prelude::*;
use yew_router::Routable;

use crate::deck::Deck;
use crate::rules::sleuth::Variant;
use crate::ui::components::{Card, CardFace};
use crate::ui::route::Route;

/// The two games, side by side. They are native radio buttons, so they work before the wasm loads.
pub fn game_choice(deck: &Deck, chosen: Variant, on_choose: &Callback<Variant>) -> Html {
    let card = |card: usize| {
        html! { <div><Card face={CardFace::of(deck, card % deck.card_count())} /></div> }
    };
    let option = |variant: Variant| {
        let (second, pitch) = match variant {
            Variant::Classic => (card(1), "Call your best number. Take their card."),
            Variant::Wits => (
                html! { <div class="back" /> },
                "Read the clue. Unmask their card.",
            ),
        };
        html! {
            <label>
                <input type="radio" name="game" value={variant.name()} checked={variant == chosen}
                    data-leads-to={Route::of(variant).to_path()}
                    onclick={on_choose.reform(move |_| variant)} />
                <div class="hand" aria-hidden="true">{card(2 * variant as usize)}{second}</div>
                <b>{variant.name()}</b>{" "}<span class="pitch">{pitch}</span>
            </label>
        }
    };
    html! {
        <div class="games" role="radiogroup" aria-label="Choose your game">
            {for Variant::ALL.map(option)}
        </div>
    }
}
