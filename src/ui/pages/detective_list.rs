use stylist::yew::use_style;
use yew::prelude::*;

use crate::deck::{Attribute, CardId, Deck, sorted_positions};
use crate::profile::DeckSource;
use crate::store::{Listing, Query};
use crate::ui::components::controls::{button, field, typed};
use crate::ui::components::{
    Frame, attribute_heading, heading, lazy_portrait, link, select, use_listed_deck,
    use_navigation_id, use_query,
};
use crate::ui::hooks::use_change;
use crate::ui::platform::{address, text};
use crate::ui::route::Route;
use crate::ui::search::{matches, words};
use crate::ui::words::count;

/// How many detectives are drawn at a time, so that the largest deck stays smooth.
const BATCH: usize = 48;
/// The sort orders that are listed before the attributes.
const ORDERS: [&str; 2] = ["Deck order", "Name"];

#[component]
pub fn DetectiveList() -> Html {
    let style = use_style(include_str!("detective_list.css"));
    let arrived_with = use_query();
    let query = Query::for_deck(arrived_with.deck.clone());
    let listing = use_state(|| Listing::of(&arrived_with));
    // Following a link to this same page resets the list.
    let (navigation, reset) = (use_navigation_id(), listing.setter());
    use_change(navigation, move || reset.set(Listing::of(&arrived_with)));
    // Keep the URL up to date, for Back, reloading and sharing.
    use_effect_with(listing.to_query(query.deck.clone()), |query| {
        address::replace_search(&Route::Detectives.with_query(query.clone()).search());
    });
    let deck = use_listed_deck(query.deck.clone());
    let (deck, source) = match deck {
        Ok(found) => found,
        Err(why) => return why.page(Route::Detectives, "This site’s detectives"),
    };

    let on_search = changing(&listing, |it, search| (it.search, it.more) = (search, 0));
    let on_order = changing(&listing, |it, order| (it.order, it.more) = (order, 0));
    let on_more = changing(&listing, |it, _| it.more += 1);
    let search = html! {
        <input type="search" value={listing.search.clone()} oninput={typed(on_search)} />
    };
    let mut orders = ORDERS.to_vec();
    orders.extend(deck.attributes().iter().map(|it| it.name.as_str()));
    let order = if listing.order < orders.len() {
        listing.order
    } else {
        0
    };
    let (found, shown) = (
        find(&deck, &listing.search, order),
        BATCH * (listing.more + 1),
    );
    let is_own = source == DeckSource::Workshop;
    let (title, noun) = if is_own {
        (deck.title(), "card")
    } else {
        ("Detectives", "detective")
    };
    let status = match found.len() {
        0 => "Nobody answers to that description.".to_owned(),
        found => count(found, noun),
    };

    html! {
        <Frame title={title.to_owned()}>
            <div class={classes!("sheet", "stack", style)}>
                {heading("", if is_own { title } else { "The Detectives" })}
                if !is_own {
                    <p>{"The lives are from the stories. The numbers are made up for play."}</p>
                }
                <div class="finder" role="search">
                    {field("Search", search)}
                    {select("Sort by", &orders, order, on_order)}
                </div>
                <p class="quiet" role="status">{status}</p>
                <ul class="files">
                    for &card in found.iter().take(shown) { {entry(&deck, card, &query)} }
                </ul>
                <div class="actions">
                    if found.len() > shown { {button("button", "Show more", on_more)} }
                    {link(Route::Print.with_query(query.clone()), "button", "Print and play")}
                </div>
            </div>
        </Frame>
    }
}

fn changing<T: 'static>(
    state: &UseStateHandle<Listing>,
    change: fn(&mut Listing, T),
) -> Callback<T> {
    let state = state.clone();
    Callback::from(move |input| {
        let mut listing = (*state).clone();
        change(&mut listing, input);
        state.set(listing);
    })
}

fn find(deck: &Deck, search: &str, order: usize) -> Vec<CardId> {
    let mut found = sorted_positions(deck.card_count(), &|a, b| match order {
        0 => a.cmp(&b),
        1 => text::compare(&deck.card(a).name, &deck.card(b).name),
        _ => deck.compare(b, a, order - ORDERS.len()),
    });
    if !search.is_empty() {
        let wanted = words(&text::fold(search));
        found.retain(|&id| {
            let card = deck.card(id);
            let about = format!("{} {} {}", card.name, card.creator, card.biography);
            matches(&text::fold(&about), &wanted)
        });
    }
    found
}

fn entry(deck: &Deck, id: CardId, query: &Query) -> Html {
    let card = deck.card(id);
    let slug = card.slug.clone();
    let page = Route::Detective { slug }.with_query(query.clone());
    let has_unit = |it: &Attribute| !it.unit.is_empty();
    let is_wordy = deck.attributes().len() > 4 || deck.attributes().iter().any(has_unit);
    html! {
        <li key={id}>
            {lazy_portrait(card)}
            <h2>{link(page, "", card.name.clone())}</h2>
            if !card.creator.is_empty() {
                <p class="quiet">{format!("Created by {}", card.creator)}</p>
            }
            <dl class={is_wordy.then_some("wordy")}>
                for (at, attribute) in deck.attributes().iter().enumerate() {
                    <div>
                        <dt>{attribute_heading(attribute)}</dt><dd>{deck.value_text(id, at)}</dd>
                    </div>
                }
            </dl>
            <p>{&card.biography}</p>
        </li>
    }
}
