use stylist::yew::use_style;
use yew::prelude::*;

use crate::deck::{CardId, Deck};
use crate::profile::DeckSource;
use crate::store::Query;
use crate::ui::components::tables::table;
use crate::ui::components::{
    Card, CardFace, Frame, heading, link, not_found, use_listed_deck, use_query,
};
use crate::ui::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slug: String,
}

#[component]
pub fn DetectivePage(props: &Props) -> Html {
    let style = use_style(include_str!("detective_page.css"));
    let query = Query::for_deck(use_query().deck);
    let deck = use_listed_deck(query.deck.clone());
    let (deck, source) = match deck {
        Ok(found) => found,
        Err(why) => return why.page(Route::Detectives, "This site’s detectives"),
    };
    let Some(id) = deck
        .detectives()
        .iter()
        .position(|it| it.slug == props.slug)
    else {
        return not_found();
    };
    let (card, next) = (deck.card(id), deck.card((id + 1) % deck.card_count()));
    let slug = next.slug.clone();
    let next_page = Route::Detective { slug }.with_query(query.clone());
    let (origin, all) = match source {
        DeckSource::Site => ("The numbers are made up for play. ", "All detectives"),
        DeckSource::Workshop => ("", "All the cards"),
    };
    html! {
        <Frame title={card.name.clone()}>
            <div class={classes!("sheet", style)}>
                <div class="specimen" aria-hidden="true">
                    <Card face={CardFace::of(&deck, id)} />
                </div>
                <div class="stack">
                    {heading("", &card.name)}
                    if !card.creator.is_empty() {
                        <p class="quiet">{format!("Created by {}", card.creator)}</p>
                    }
                    <p class="life">{&card.biography}</p>
                    {numbers(&deck, id)}
                    <p class="quiet">{origin}{"A strength of 100% is the deck’s average."}</p>
                    <div class="actions">
                        {link(Route::Detectives.with_query(query), "button", all)}
                        {link(next_page, "button", format!("Next: {}", next.name))}
                    </div>
                </div>
            </div>
        </Frame>
    }
}

fn numbers(deck: &Deck, card: CardId) -> Html {
    let rows = (0..deck.attributes().len()).map(|at| {
        let odds = deck.odds(card, at);
        let strength = (deck.relative_strength(card, at) * 100.0).round() as i32;
        vec![
            deck.attribute_label(at),
            deck.value_text(card, at),
            format!("{strength}%"),
            format!("{} of {}", odds.wins, odds.total()),
        ]
    });
    let columns = ["Attribute", "Value", "Strength", "Beats"];
    table("Numbers", &columns, rows.collect())
}
