use stylist::yew::use_style;
use yew::prelude::*;

use crate::deck::{Attribute, CardId, Deck, sorted_positions};
use crate::profile::DeckSource;
use crate::store::{Listing, Query};
use crate::ui::components::controls::{button, field, typed};
use crate::ui::components::{
    Fact, Frame, attribute_heading, heading, lazy_portrait, link, select, sources, use_listed_deck,
    use_navigation_id, use_query,
};
use crate::ui::hooks::updating;
use crate::ui::hooks::use_change;
use crate::ui::i18n::{biography_language, t, translated};
use crate::ui::platform::{address, intl, text};
use crate::ui::route::Route;
use crate::ui::search::{Entry, closest, matches};
use crate::ui::store::use_store;
use crate::ui::words::{card_value, deck_title};

/// How many detectives are drawn at a time, so that the largest deck stays smooth.
const BATCH: usize = 48;
/// How many sort orders are listed before the attributes.
const FIXED_ORDERS: usize = 2;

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
    let site = use_store().deck.clone();
    let deck = use_listed_deck(query.deck.clone());
    let (deck, source) = match deck {
        Ok((deck, source)) => (translated(&deck, &site), source),
        Err(why) => return why.page(Route::Detectives, &t!("guide-site-detectives")),
    };

    let on_search = updating(&listing, |it, search| (it.search, it.more) = (search, 0));
    let on_order = updating(&listing, |it, order| (it.order, it.more) = (order, 0));
    let on_more = updating(&listing, |it, _| it.more += 1);
    let search = html! {
        <input type="search" value={listing.search.clone()} oninput={typed(on_search)} />
    };
    let mut orders = vec![t!("guide-order-deck"), t!("guide-order-name")];
    orders.extend(deck.attributes().iter().map(|it| it.name.clone()));
    let order = if listing.order < orders.len() {
        listing.order
    } else {
        0
    };
    let (found, is_exact) = find(&deck, &listing.search, order);
    let shown = BATCH * (listing.more + 1);
    let is_own = source != DeckSource::Site;
    let own_title = is_own.then(|| deck_title(&deck.roster().title));
    let status = match found.len() {
        0 => t!("guide-found-nobody"),
        count if !is_exact => t!("guide-found-closest", count),
        count if is_own => t!("guide-found-cards", count),
        count => t!("guide-found-detectives", count),
    };

    html! {
        <Frame title={own_title.clone().unwrap_or_else(|| t!("guide-list-title"))}>
            <div class={classes!("sheet", "stack", style)}>
                {heading("", &own_title.unwrap_or_else(|| t!("guide-list-heading")))}
                if !is_own { <p>{t!("guide-list-intro")}</p> }
                <div class="finder" role="search">
                    {field(&t!("guide-search"), search)}
                    {select(&t!("guide-sort-by"), &orders, order, on_order)}
                </div>
                <p class="quiet" role="status">{status}</p>
                <ul class="files">
                    for &card in found.iter().take(shown) { {entry(&deck, source, card, &query)} }
                </ul>
                {sources(&deck)}
                <div class="actions">
                    if found.len() > shown { {button("button", t!("guide-show-more"), on_more)} }
                    {link(Route::Print.with_query(query.clone()), "button", t!("guide-print"))}
                </div>
            </div>
        </Frame>
    }
}

/// The cards that match and `true` or, if none does, the closest cards and `false`.
fn find(deck: &Deck, search: &str, order: usize) -> (Vec<CardId>, bool) {
    let mut found = sorted_positions(deck.card_count(), &|a, b| match order {
        0 => a.cmp(&b),
        1 => intl::compare(&deck.card(a).name, &deck.card(b).name),
        _ => deck.compare(b, a, order - FIXED_ORDERS),
    });
    if search.is_empty() {
        return (found, true);
    }
    let entries: Vec<Entry> = (deck.detectives().iter())
        .map(|card| {
            let names = format!("{} {}", card.name, card.creator);
            Entry::new(&text::fold(&names), &text::fold(&card.biography))
        })
        .collect();
    let search = text::fold(search);
    let exact = matches(&entries, &search);
    let is_exact = !exact.is_empty();
    let wanted = if is_exact {
        exact
    } else {
        closest(&entries, &search)
    };
    found.retain(|card| wanted.contains(card));
    (found, is_exact)
}

fn entry(deck: &Deck, source: DeckSource, id: CardId, query: &Query) -> Html {
    let card = deck.card(id);
    let slug = card.slug.clone();
    let page = Route::Detective { slug }.with_query(query.clone());
    let is_long = |(at, it): (usize, &Attribute)| {
        !it.unit.is_empty() || Fact::width(&it.name) > 10 || card_value(deck, id, at).len() > 5
    };
    let attributes = deck.attributes();
    let is_wordy = attributes.len() > 4 || attributes.iter().enumerate().any(is_long);
    html! {
        <li key={id}>
            {lazy_portrait(card)}
            <h2>{link(page, "", card.name.clone())}</h2>
            if !card.creator.is_empty() {
                <p class="quiet">{t!("guide-created-by", creator = card.creator)}</p>
            }
            <dl class={is_wordy.then_some("wordy")}>
                for (at, attribute) in deck.attributes().iter().enumerate() {
                    <div>
                        <dt>{attribute_heading(attribute)}</dt>
                        <dd>{Fact::unbroken(&card_value(deck, id, at))}</dd>
                    </div>
                }
            </dl>
            <p lang={biography_language(deck, card, source)}>{&card.biography}</p>
        </li>
    }
}
