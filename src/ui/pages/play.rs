use yew::prelude::*;

use crate::deck::Deck;
use crate::profile::shuffle_id;
use crate::store::{Deal, GameChoice, Lookup, Request};
use crate::ui::board::{BoardView, GameScreen};
use crate::ui::components::controls::button;
use crate::ui::components::{
    LevelButtons, dead_end, fresh_deal, link, use_go, use_linked_deck, use_query, use_redirect,
    waiting,
};
use crate::ui::i18n::{t, text};
use crate::ui::platform::{IN_BROWSER, short_seed};
use crate::ui::route::{Address, Route};
use crate::ui::store::use_store;

/// Finds or deals the game that the address names.
#[component]
pub fn Play<V: BoardView>() -> Html {
    let (store, go) = (use_store(), use_go());
    let query = use_query();
    // Resolve each URL only once, because playing changes the result.
    let found = use_memo(query.clone(), |query| {
        Request::read(query, V::VARIANT).map(|request| store.look_up(V::VARIANT, request))
    });
    let seeded = use_memo(found.clone(), |found| match &**found {
        Ok(Lookup::Shuffle(deal)) if IN_BROWSER => {
            Some(deal.clone().with_seed(short_seed()).into())
        }
        _ => None,
    });
    // A game with a mystery is played on that mystery's own page.
    let mystery = match *found {
        Ok(Lookup::Saved { id }) => store.mystery_of(id).map(|subject| {
            let mut address = Address::of_mystery(subject, id);
            address.query.set_challenge(query.challenge());
            address
        }),
        _ => None,
    };
    use_redirect((*seeded).clone().or(mystery.clone()));
    let deck = use_linked_deck(match &*found {
        Ok(Lookup::Unplayed(deal)) => deal.deck.clone(),
        _ => None,
    });

    // The link whose abandoned deal the player has asked for again.
    let wanted = use_state(|| None);

    let usual = store.usual_deal(V::VARIANT);
    let levels = |deck: Option<String>| {
        let mut deal = usual.clone();
        deal.deck = deck.or(deal.deck);
        html! { <LevelButtons variant={V::VARIANT} on_choose={go.reform(fresh_deal(deal))} /> }
    };
    let show = |which| html! { <GameScreen<V> {which} challenge={query.challenge()} /> };
    match &*found {
        _ if !IN_BROWSER || mystery.is_some() => waiting(),
        Ok(Lookup::Saved { id }) => show(GameChoice::Saved { id: *id }),
        &Ok(Lookup::Unplayed(Deal { variant, setup, .. })) => {
            let with_site_deck = Deal {
                setup,
                ..usual.clone()
            }
            .with_deal_size(usual.setup.deal_size);
            let label = t!("link-play-with-site-deck");
            let check = |deck: &Deck| variant.check_table(deck, setup.seats.count());
            match deck.map(|(deck, source)| (check(&deck), deck, source)) {
                // Back can lead to the address of an abandoned game, so ask before dealing it.
                Ok((Ok(()), deck, _))
                    if store
                        .records
                        .has_abandoned(&shuffle_id(variant, setup.seed, &deck))
                        && wanted.as_ref() != Some(&query) =>
                {
                    let ask = move |_| wanted.set(Some(query.clone()));
                    dead_end(
                        &t!("link-abandoned-title"),
                        &t!("link-abandoned"),
                        button("button primary", t!("link-deal-again"), ask.into()),
                    )
                }
                Ok((Ok(()), deck, source)) => show(GameChoice::New(variant, setup, deck, source)),
                Ok((Err(cause), ..)) => dead_end(
                    &if setup.seats.count() > 2 {
                        t!("link-too-many-players")
                    } else {
                        t!("link-too-few-cards")
                    },
                    &text(&cause),
                    link(Route::Workshop, "button", t!("link-workshop")),
                ),
                Err(why) => why.page(with_site_deck, &label),
            }
        }
        Ok(Lookup::Shuffle(_)) => Html::default(),
        Ok(Lookup::NothingSaved) => dead_end(
            &t!("link-nothing-open-title"),
            &t!("link-nothing-open"),
            levels(query.deck.clone()),
        ),
        Err(cause) => dead_end(&t!("link-forged"), &text(cause), levels(None)),
    }
}
