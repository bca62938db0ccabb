use std::rc::Rc;

use yew::prelude::*;
use yew_router::prelude::*;

use super::deal::{Deal, Request};
use super::levels::level_buttons;
use super::sitting::Sitting;
use crate::profile::{Case, Cases};
use crate::ui::decks::NoDeck;
use crate::ui::platform::{IN_BROWSER, clock, random};
use crate::ui::route::{Address, Query, Route, link, use_go, use_query};
use crate::ui::store::{Store, use_store};
use crate::ui::widgets::{dead_end, waiting};

enum Opened {
    Case(Rc<Case>),
    Waiting,
    Redirect(Address),
    NothingSaved,
    BadLink(String),
    NoDeck(NoDeck, Deal),
}

/// `/play`: finds or deals the game that the address names.
#[component]
pub fn Play() -> Html {
    let (store, go, navigator) = (use_store(), use_go(), use_navigator());
    // Replaying a deal opens a new sitting at the same address.
    let replays = use_state(|| 0_u32);
    let query = use_query();
    let opened = use_memo((query, *replays), |(query, _)| open(&store, query));
    let redirect = match &*opened {
        Opened::Redirect(address) => Some(address.clone()),
        _ => None,
    };
    use_effect_with(redirect, move |redirect| {
        if let (Some(navigator), Some(address)) = (navigator, redirect) {
            navigator.replace(address);
        }
    });

    let start = go.reform(|opponent| Deal::fresh(opponent, false, None).address());
    match &*opened {
        Opened::Case(case) => {
            let on_replay = Callback::from(move |case: Case| {
                store.edit(|cases: &mut Cases| cases.keep(case));
                replays.set(*replays + 1);
            });
            html! { <Sitting key={case.id} case={case.clone()} {on_replay} /> }
        }
        Opened::Waiting | Opened::Redirect(_) => waiting(),
        Opened::NothingSaved => dead_end(
            "No case is open",
            "Choose a rival to begin.",
            level_buttons(&start),
        ),
        Opened::BadLink(cause) => dead_end("A forged link", cause, level_buttons(&start)),
        Opened::NoDeck(why, deal) => {
            let ours = Deal {
                deck: None,
                ..deal.clone()
            }
            .address();
            why.page(link(ours, "button primary", "Play with this site’s deck"))
        }
    }
}

fn open(store: &Store, query: &Query) -> Opened {
    if !IN_BROWSER {
        return Opened::Waiting;
    }
    let mut saved = store.load::<Cases>().0.into_iter();
    let deal = match Request::parse(query) {
        Err(cause) => return Opened::BadLink(cause),
        Ok(Request::Resume) => {
            return saved
                .next()
                .map(Rc::new)
                .map_or(Opened::NothingSaved, Opened::Case);
        }
        Ok(Request::Shuffle(Deal { setup, deck })) => {
            return Opened::Redirect(Deal::fresh(setup.opponent, setup.quick, deck).address());
        }
        Ok(Request::Exact(deal)) => deal,
    };
    if let Some(case) = saved.find(|case| case.is_deal(deal.setup, deal.deck.as_deref())) {
        return Opened::Case(Rc::new(case));
    }
    match store.site.deck_named(deal.deck.as_deref()) {
        Ok(deck) => {
            let custom = !Rc::ptr_eq(&deck, &store.site.deck);
            let today = clock::today();
            // A friend's link to today's case is this player's first attempt at it.
            if !custom && deal.setup == today.setup() && !store.records.days.contains(today) {
                return Opened::Redirect(Route::Daily.into());
            }
            let case = Case {
                custom,
                ..Case::new(random(), &deck, deal.setup)
            };
            Opened::Case(Rc::new(case.minding(&store.records)))
        }
        Err(why) => Opened::NoDeck(why, deal),
    }
}
