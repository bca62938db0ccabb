use yew::prelude::*;

use super::portrait;
use crate::deck::{CardId, Deck};
use crate::ui::theme::scoped;
use crate::ui::words::count;

const FANNED: usize = 4;

/// The latest cards of the draw pile, as a fan. Its room is kept while it is empty.
pub fn draw_pile(deck: &Deck, pile: &[CardId]) -> Html {
    let (buried, fanned) = pile.split_at(pile.len().saturating_sub(FANNED));
    let names: Vec<&str> = fanned
        .iter()
        .map(|&card| deck.card(card).name.as_str())
        .collect();
    let label = format!(
        "Draw pile, {}, topped by {}",
        count(pile.len(), "card"),
        names.join(", ")
    );
    html! {
        <div class={classes!("draw-pile", scoped(include_str!("draw_pile.css")))}>
            if !pile.is_empty() {
                <div class="fan" role="img" aria-label={label} style={format!("--cards:{}", fanned.len())}>
                    for (place, card) in fanned.iter().map(|&card| deck.card(card)).enumerate() {
                        <div class="fanned" style={format!("--place:{place}")}>{portrait(&card.name, &card.image)}</div>
                    }
                    if !buried.is_empty() { <b>{format!("+{}", buried.len())}</b> }
                </div>
            }
        </div>
    }
}
