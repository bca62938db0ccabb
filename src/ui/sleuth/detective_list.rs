use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::portrait;
use crate::deck::{CardId, Deck};
use crate::ui::decks::NoDeck;
use crate::ui::platform::text::{comes_before, searchable};
use crate::ui::route::{Route, link, use_query};
use crate::ui::store::use_store;
use crate::ui::theme::scoped;
use crate::ui::widgets::controls::{button, field, select, typed};
use crate::ui::widgets::{Frame, heading};
use crate::ui::words::count;

/// How many are drawn at a time, so that the largest deck stays smooth.
const BATCH: usize = 48;

#[derive(Clone, Default)]
struct Browsing {
    search: String,
    /// 0 for the deck's order, 1 for names, and then each attribute.
    order: usize,
    more: usize,
}

thread_local! {
    /// So that Back from a detective's page finds the list as it was left.
    static LAST: RefCell<Browsing> = RefCell::default();
}

/// The deck that the address names, and the query that passes it on to another page.
#[hook]
pub fn use_linked_deck() -> (Rc<Result<Rc<Deck>, NoDeck>>, String) {
    let store = use_store();
    let named = use_query().get("deck");
    let query = named.as_ref().map_or_else(String::new, |it| {
        format!("deck={}", urlencoding::encode(it))
    });
    (
        use_memo(named, |named| store.site.deck_named(named.as_deref())),
        query,
    )
}

pub fn no_such_deck(why: NoDeck) -> Html {
    why.page(link(
        Route::Detectives,
        "button primary",
        "This site’s detectives",
    ))
}

#[component]
pub fn DetectiveList() -> Html {
    let (deck, query) = use_linked_deck();
    let browsing = use_state(|| LAST.with_borrow(Clone::clone));
    let deck = match &*deck {
        Ok(deck) => deck,
        Err(why) => return no_such_deck(*why),
    };
    let now = (*browsing).clone();
    let change = Callback::from(move |next: Browsing| {
        LAST.set(next.clone());
        browsing.set(next);
    });
    let found = find(deck, &now);
    let shown = BATCH * (now.more + 1);

    let mut orders = vec!["Deck order", "Name"];
    orders.extend(
        deck.attributes()
            .iter()
            .map(|attribute| attribute.name.as_str()),
    );
    let (order, search, all) = (now.order, now.search.clone(), now.clone());
    let on_search = change.reform(move |search| Browsing {
        search,
        order,
        more: 0,
    });
    let on_order = change.reform(move |order| Browsing {
        search: search.clone(),
        order,
        more: 0,
    });
    let on_more = change.reform(move |_| Browsing {
        more: all.more + 1,
        ..all.clone()
    });

    html! {
        <Frame title="Detectives">
            <div class={classes!("sheet", "stack", scoped(include_str!("detective_list.css")))}>
                {heading("", "The Detectives")}
                <p>{"The lives are from the stories. The numbers are made up for play."}</p>
                <div class="finder" role="search">
                    {field("Search", html! { <input type="search" value={now.search} oninput={typed(on_search)} /> })}
                    {select("Sort by", &orders, order, on_order)}
                </div>
                <p class="quiet" role="status">
                    {if found.is_empty() { "Nobody answers to that description.".to_owned() } else { count(found.len(), "detective") }}
                </p>
                <ul class="files">for &card in found.iter().take(shown) { {file(deck, card, &query)} }</ul>
                if found.len() > shown { <div class="actions">{button("button", "Show more", on_more)}</div> }
            </div>
        </Frame>
    }
}

fn find(deck: &Deck, browsing: &Browsing) -> Vec<CardId> {
    let search = browsing.search.trim();
    let wanted = (!search.is_empty()).then(|| searchable(search));
    let matches = |&id: &CardId| {
        let card = deck.card(id);
        let has = |wanted| {
            [&card.name, &card.creator, &card.biography]
                .iter()
                .any(|text| searchable(text).contains(wanted))
        };
        wanted.as_deref().is_none_or(has)
    };
    let before = |a: CardId, b: CardId| match browsing.order {
        1 => comes_before(&deck.card(a).name, &deck.card(b).name),
        order => {
            (2..deck.attributes().len() + 2).contains(&order)
                && deck.compare(a, b, order - 2).is_gt()
        }
    };
    // Inserting in place is quick enough for 500 cards, and far smaller in wasm than `sort`.
    let mut found: Vec<CardId> = Vec::new();
    for card in (0..deck.card_count()).filter(matches) {
        found.insert(found.partition_point(|&other| !before(card, other)), card);
    }
    found
}

fn file(deck: &Deck, id: CardId, query: &str) -> Html {
    let card = deck.card(id);
    html! {
        <li key={id}>
            {portrait(&card.name, &card.image)}
            <h2>{link(Route::Detective(card.slug.clone()).with_query(query), "", card.name.clone())}</h2>
            if !card.creator.is_empty() { <p class="quiet">{format!("Created by {}", card.creator)}</p> }
            <dl>
                for (attribute, value) in deck.attributes().iter().zip(&card.values) {
                    <div><dt>{&attribute.name}</dt><dd>{value.to_string()}</dd></div>
                }
            </dl>
            <p>{&card.biography}</p>
        </li>
    }
}
