use std::rc::Rc;

use yew::prelude::*;

use crate::deck::{CARDS, Deck};
use crate::profile::{ChosenDeck, DeckSource};
use crate::store::{DETECTIVES, DeckSummary, Query, Setting};
use crate::ui::components::{select, use_go};
use crate::ui::hooks::use_loaded;
use crate::ui::i18n::t;
use crate::ui::own_decks;
use crate::ui::route::Route;
use crate::ui::store::use_store;
use crate::ui::words::deck_title;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: Rc<Deck>,
    pub source: DeckSource,
    /// What a link calls the deck, unless it is the detectives.
    pub link_name: Option<String>,
    /// Whether the address has just chosen the deck, so that it is to be remembered.
    pub should_remember: bool,
}

/// A choice of the site's deck or a workshop deck. Checking a large draft is slow, so only the
/// chosen one is checked, and one that cannot be played opens in the workshop.
#[component]
pub fn DeckChoice(props: &Props) -> Html {
    let (store, go) = (use_store(), use_go());
    let own = props
        .link_name
        .clone()
        .filter(|_| props.source == DeckSource::Workshop);
    let wanted = own.map(|it| (store.workshop.clone(), it));
    let summary = use_loaded(wanted, async |(workshop, fingerprint)| {
        own_decks::summarise(&workshop, &fingerprint).await
    });
    let summary = summary.and_then(|it| it.ok()?);
    let choice = match props.source {
        DeckSource::Site => Some(None),
        DeckSource::Shelf => Some(Some(ChosenDeck::Shelf(props.deck.roster().shelf.clone()))),
        DeckSource::Workshop => summary.as_ref().map(|it| Some(ChosenDeck::Draft(it.draft))),
    };
    let remember = store.on_setting(Setting::Deck);
    use_effect_with(choice.filter(|_| props.should_remember), move |choice| {
        choice.iter().for_each(|it| remember.emit(it.clone()));
    });
    let drafts = store.workshop.drafts.iter().rev();
    let drafts: Vec<_> = drafts
        .filter(|it| it.1.card_count() >= *CARDS.start())
        .cloned()
        .collect();
    let place = summary
        .as_ref()
        .and_then(|it| drafts.iter().position(|own| own.0 == it.draft));

    let (choices, state) = (drafts.clone(), store.clone());
    let on_choose = move |place: usize| {
        let Some(at) = place.checked_sub(1) else {
            return go.emit(Route::Landing.with_query(Query::for_deck(Some(DETECTIVES.into()))));
        };
        if let Some((id, draft)) = choices.get(at).cloned() {
            own_decks::choose(id, draft, go.clone(), state.clone());
        }
    };
    let mut titles = vec![t!("landing-site-deck")];
    titles.extend(drafts.iter().map(|it| deck_title(&it.1.title)));
    let mut chosen = place.map_or(0, |at| at + 1);
    if props.source == DeckSource::Shelf {
        chosen = titles.len();
        titles.push(props.deck.roster().title.clone());
    }
    html! {
        if !drafts.is_empty() {
            <div class="decks">
                {select(&t!("landing-deck"), &titles, chosen, on_choose.into())}
                if let Some(summary) = summary { <p class="quiet">{lengths(summary)}</p> }
            </div>
        }
    }
}

fn lengths(summary: DeckSummary) -> String {
    let (cards, rounds) = (summary.cards, summary.rounds);
    match summary.tricks {
        Some(tricks) => t!("landing-deck-summary", cards, rounds, tricks),
        None => t!("landing-deck-summary-without-wits", cards, rounds),
    }
}
