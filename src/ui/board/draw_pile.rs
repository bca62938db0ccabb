use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::deck::{CardId, Deck};
use crate::ui::components::portrait;
use crate::ui::sheet;
use crate::ui::words::count;

const FANNED: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: Rc<Deck>,
    pub cards: Vec<CardId>,
}

/// The latest cards of the draw pile, as a fan. Its room is kept while it is empty.
#[component]
pub fn DrawPile(Props { deck, cards }: &Props) -> Html {
    let style = use_style(sheet!("board/draw_pile.css"));
    let (buried, fanned) = cards.split_at(cards.len().saturating_sub(FANNED));
    let fanned = || fanned.iter().map(|&card| deck.card(card));
    let names: Vec<&str> = fanned().map(|card| card.name.as_str()).collect();
    let size = count(cards.len(), "card");
    let label = format!("Draw pile, {size}, topped by {}", names.join(", "));
    html! {
        <div class={classes!("draw-pile", style)}>
            if !cards.is_empty() {
                <div class="fan" role="img" aria-label={label}
                    style={format!("--cards:{}", names.len())}>
                    for (at, card) in fanned().enumerate() {
                        <div class="fanned" style={format!("--place:{at}")}>{portrait(card)}</div>
                    }
                    if !buried.is_empty() { <b>{format!("+{}", buried.len())}</b> }
                </div>
            }
        </div>
    }
}
