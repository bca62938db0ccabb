use yew::prelude::*;
use yew_router::prelude::*;

use crate::deck::Deck;
use crate::store::sleuth::{GameChoice, Sleuth};
use crate::store::{Deal, Lookup, Request};
use crate::ui::board::{GameScreen, Screens};
use crate::ui::components::{
    LevelButtons, dead_end, fresh_deal, link, use_go, use_linked_deck, use_query, waiting,
};
use crate::ui::platform::{IN_BROWSER, short_seed};
use crate::ui::route::{Address, Route};
use crate::ui::store::use_game;

/// Finds or deals the game that the address names.
#[component]
pub fn Play<G: Screens>() -> Html {
    let (sleuth, go) = (use_game::<Sleuth<G>>(), use_go());
    let query = use_query();
    // Once for each address, since playing changes what a link would find.
    let found = use_memo(query.clone(), |query| {
        Request::read(query, G::VARIANT).map(|request| sleuth.look_up(request))
    });
    use_redirect((*found).clone().ok());
    let deck = use_linked_deck::<G>(match &*found {
        Ok(Lookup::Unplayed(deal)) => deal.deck.clone(),
        _ => None,
    });

    let usual = sleuth.usual_deal(G::VARIANT);
    let levels = |deck: Option<String>| {
        let mut deal = usual.clone();
        deal.deck = deck.or(deal.deck);
        html! { <LevelButtons on_choose={go.reform(fresh_deal(deal))} /> }
    };
    let show = |which| html! { <GameScreen<G> {which} challenge={query.moves.clone()} /> };
    match &*found {
        _ if !IN_BROWSER => waiting(),
        Ok(Lookup::Saved { id }) => show(GameChoice::Saved { id: *id }),
        &Ok(Lookup::Unplayed(Deal { variant, setup, .. })) => {
            let with_site_deck = Deal {
                setup,
                ..usual.clone()
            }
            .dealing(usual.setup.portion);
            let label = "Play with this site’s deck";
            let check = |deck: &Deck| variant.check_table(deck, setup.seats.count());
            match deck.map(|(deck, source)| (check(&deck), deck, source)) {
                Ok((Ok(()), deck, source)) => show(GameChoice::New(setup, deck, source)),
                Ok((Err(cause), ..)) => dead_end(
                    if setup.seats.count() > 2 {
                        "Too many at the table"
                    } else {
                        "Too few suspects"
                    },
                    &cause,
                    link(Route::Workshop, "button", "Workshop"),
                ),
                Err(why) => why.page(with_site_deck, label),
            }
        }
        Ok(Lookup::Shuffle(_)) => Html::default(),
        Ok(Lookup::NothingSaved) => dead_end(
            "No case is open",
            "Choose a rival to begin.",
            levels(query.deck.clone()),
        ),
        Err(cause) => dead_end("A forged link", cause, levels(None)),
    }
}

/// Replaces an address that has no seed with one that has.
#[hook]
fn use_redirect(found: Option<Lookup>) {
    let navigator = use_navigator();
    use_effect_with(found, move |found| {
        if let (Some(Lookup::Shuffle(deal)), Some(navigator)) = (found.clone(), navigator) {
            let to = Address::from(deal.seeded(short_seed()));
            _ = navigator.replace_with_query(&to.route, &to.query);
        }
    });
}
