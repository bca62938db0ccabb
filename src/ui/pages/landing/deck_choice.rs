use yew::prelude::*;

use crate::store::{DeckSummary, Query};
use crate::ui::components::select;
use crate::ui::route::{Address, Route};

/// A choice of the site's deck or a finished workshop deck, if there are any. The choice is kept in
/// the URL, and `chosen` is its index in `own_decks`.
pub fn deck_choice(
    own_decks: &[DeckSummary],
    chosen: Option<usize>,
    go: &Callback<Address>,
) -> Html {
    let mut titles = vec!["The detectives"];
    titles.extend(own_decks.iter().map(|own| own.deck.title()));
    let fingerprints: Vec<String> = own_decks.iter().map(|it| it.fingerprint.clone()).collect();
    let on_choose = go.reform(move |place: usize| {
        let deck = place.checked_sub(1).and_then(|at| fingerprints.get(at));
        Route::Landing.with_query(Query::for_deck(deck.cloned()))
    });
    html! {
        if !own_decks.is_empty() {
            <div class="decks">
                {select("Deck", &titles, chosen.map_or(0, |at| at + 1), on_choose)}
                if let Some(at) = chosen { <p class="quiet">{&own_decks[at].length}</p> }
            </div>
        }
    }
}
