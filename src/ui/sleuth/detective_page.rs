use yew::prelude::*;

use super::Card;
use super::detective_list::{no_such_deck, use_linked_deck};
use crate::ui::route::{Route, link};
use crate::ui::theme::scoped;
use crate::ui::widgets::controls::table;
use crate::ui::widgets::{Frame, heading, not_found};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slug: String,
}

#[component]
pub fn DetectivePage(props: &Props) -> Html {
    let (deck, query) = use_linked_deck();
    let deck = match &*deck {
        Ok(deck) => deck,
        Err(why) => return no_such_deck(*why),
    };
    let Some(id) = deck
        .detectives()
        .iter()
        .position(|card| card.slug == props.slug)
    else {
        return not_found();
    };
    let card = deck.card(id);
    let rows = deck.attributes().iter().enumerate().map(|(at, attribute)| {
        let odds = deck.odds(id, at);
        vec![
            attribute.name.clone(),
            card.values[at].to_string(),
            format!(
                "{}%",
                (deck.relative_strength(id, at) * 100.0).round() as i32
            ),
            format!("{} of {}", odds.wins, odds.total()),
        ]
    });
    let next = deck.card((id + 1) % deck.card_count());
    html! {
        <Frame title={card.name.clone()}>
            <div class={classes!("sheet", scoped(include_str!("detective_page.css")))}>
                <div class="specimen" aria-hidden="true">{Card::of(deck, id).draw()}</div>
                <div class="stack">
                    {heading("", &card.name)}
                    if !card.creator.is_empty() { <p class="quiet">{format!("Created by {}", card.creator)}</p> }
                    <p class="life">{&card.biography}</p>
                    {table("Numbers", &["Attribute", "Value", "Strength", "Beats"], rows.collect())}
                    <p class="quiet">{"The numbers are made up for play. A strength of 100% is the deck’s average."}</p>
                    <div class="actions">
                        {link(Route::Detectives.with_query(&query), "button", "All detectives")}
                        {link(Route::Detective(next.slug.clone()).with_query(&query), "button", format!("Next: {}", next.name))}
                    </div>
                </div>
            </div>
        </Frame>
    }
}
