use std::cell::RefCell;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::deck::{CardId, Deck};
use crate::store::Query;
use crate::ui::components::controls::{button, field, typed};
use crate::ui::components::{Frame, heading, link, portrait, select, use_linked_deck, use_query};
use crate::ui::platform::text;
use crate::ui::route::Route;
use crate::ui::sheet;
use crate::ui::words::count;

/// How many are drawn at a time, so that the largest deck stays smooth.
const BATCH: usize = 48;

#[derive(Clone, Default)]
struct Browsing {
    search: String,
    /// 0 for the deck's order, 1 for names, and then each attribute.
    order: usize,
    /// How many batches are shown after the first.
    more: usize,
}

thread_local! {
    /// So that Back from a detective's page finds the list as it was left.
    static LAST: RefCell<Browsing> = RefCell::default();
}

#[component]
pub fn DetectiveList() -> Html {
    let style = use_style(sheet!("pages/detective_list.css"));
    let query = Query::for_deck(use_query().deck);
    let browsing = use_state(|| LAST.with_borrow(Clone::clone));
    let deck = use_linked_deck(query.deck.clone());
    let deck = match deck {
        Ok((deck, _)) => deck,
        Err(why) => return why.page(Route::Detectives, "This site’s detectives"),
    };

    let on_search = changing(&browsing, |it, search| (it.search, it.more) = (search, 0));
    let on_order = changing(&browsing, |it, order| (it.order, it.more) = (order, 0));
    let on_more = changing(&browsing, |it, _| it.more += 1);
    let search = html! {
        <input type="search" value={browsing.search.clone()} oninput={typed(on_search)} />
    };
    let mut orders = vec!["Deck order", "Name"];
    orders.extend(deck.attributes().iter().map(|it| it.name.as_str()));
    let (found, shown) = (find(&deck, &browsing), BATCH * (browsing.more + 1));
    let status = match found.len() {
        0 => "Nobody answers to that description.".to_owned(),
        found => count(found, "detective"),
    };

    html! {
        <Frame title="Detectives">
            <div class={classes!("sheet", "stack", style)}>
                {heading("", "The Detectives")}
                <p>{"The lives are from the stories. The numbers are made up for play."}</p>
                <div class="finder" role="search">
                    {field("Search", search)}
                    {select("Sort by", &orders, browsing.order, on_order)}
                </div>
                <p class="quiet" role="status">{status}</p>
                <ul class="files">
                    for &card in found.iter().take(shown) { {entry(&deck, card, &query)} }
                </ul>
                if found.len() > shown {
                    <div class="actions">{button("button", "Show more", on_more)}</div>
                }
            </div>
        </Frame>
    }
}

fn changing<T: 'static>(
    state: &UseStateHandle<Browsing>,
    change: fn(&mut Browsing, T),
) -> Callback<T> {
    let state = state.setter();
    Callback::from(move |input| {
        LAST.with_borrow_mut(|browsing| change(browsing, input));
        state.set(LAST.with_borrow(Clone::clone));
    })
}

fn find(deck: &Deck, browsing: &Browsing) -> Vec<CardId> {
    let mut found: Vec<CardId> = (0..deck.card_count()).collect();
    let search = browsing.search.trim();
    if !search.is_empty() {
        let wanted = text::searchable(search);
        found.retain(|&id| {
            let card = deck.card(id);
            let texts = [&card.name, &card.creator, &card.biography];
            texts
                .iter()
                .any(|it| text::searchable(it).contains(&wanted))
        });
    }
    let attributes = 2..deck.attributes().len() + 2;
    found.sort_by(|&a, &b| match browsing.order {
        1 => text::compare(&deck.card(a).name, &deck.card(b).name),
        order if attributes.contains(&order) => deck.compare(b, a, order - 2),
        _ => a.cmp(&b),
    });
    found
}

fn entry(deck: &Deck, id: CardId, query: &Query) -> Html {
    let card = deck.card(id);
    let slug = card.slug.clone();
    let page = Route::Detective { slug }.with_query(query.clone());
    html! {
        <li key={id}>
            {portrait(card)}
            <h2>{link(page, "", card.name.clone())}</h2>
            if !card.creator.is_empty() {
                <p class="quiet">{format!("Created by {}", card.creator)}</p>
            }
            <dl>
                for (at, attribute) in deck.attributes().iter().enumerate() {
                    <div><dt>{&attribute.name}</dt><dd>{deck.value_text(id, at)}</dd></div>
                }
            </dl>
            <p>{&card.biography}</p>
        </li>
    }
}
