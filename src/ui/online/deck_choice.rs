use std::rc::Rc;

use yew::prelude::*;

use super::RoomHandle;
use super::socket::encode;
use crate::deck::{BareDeck, Deck};
use crate::messages::{Message, message};
use crate::protocol::{Action, MAX_MESSAGE, Request};
use crate::store;
use crate::ui::components::{select, use_query, use_redirect, use_shelf};
use crate::ui::i18n::{t, translated};
use crate::ui::route::Address;
use crate::ui::store::use_store;
use crate::ui::words::deck_title;

/// A deck that the host may choose. A workshop deck has its draft's id.
struct OwnDeck {
    draft: Option<u64>,
    deck: Rc<Deck>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub deck: Rc<Deck>,
    /// The title of the room's deck, unless that is the detectives.
    pub title: Option<String>,
}

/// The host's choice of deck, which it sends to the room.
#[component]
pub fn DeckChoice(Props { room, deck, title }: &Props) -> Html {
    let store = use_store();
    let shelf = use_shelf(true);
    let is_listed = shelf.is_some();
    let decks = use_memo((store.workshop.clone(), shelf), |(workshop, shelf)| {
        let own = workshop
            .decks()
            .map(|(draft, deck)| (Some(draft), Rc::new(deck)));
        // The shelf comes last, so that no choice moves when it has been downloaded.
        let all = own.chain(shelf.iter().flatten().map(|it| (None, it.clone())));
        Vec::from_iter(all.map(|(draft, deck)| OwnDeck { draft, deck }))
    });
    let draft = store.seats.get(&room.code).and_then(|it| it.draft);
    let (send, warn) = (room.send.clone(), store.on(store::Action::Notify));
    let send_deck = Callback::from(move |deck| send_deck(deck, &send, &warn));

    // The deck may have been edited in the workshop since it was sent.
    let may_update = room.state.has_own_deck && room.connection.is_live();
    let source = decks
        .iter()
        .position(|it| draft.is_some() && it.draft == draft);
    let latest = source
        .filter(|_| may_update)
        .map(|at| BareDeck::of(&decks[at].deck));
    let (sent, update) = (BareDeck::of(deck), send_deck.clone());
    use_effect_with(latest, move |latest| {
        latest
            .iter()
            .filter(|it| **it != sent)
            .for_each(|it| update.emit(it.clone()));
    });

    let (choices, send, code) = (decks.clone(), room.send.clone(), room.code.clone());
    let state = store.clone();
    // Position 0 is the detectives.
    let on_deck = Callback::from(move |at: usize| {
        let choice = at.checked_sub(1).and_then(|at| choices.get(at));
        match choice {
            Some(choice) => send_deck.emit(BareDeck::of(&choice.deck)),
            None if at == 0 => send.emit(Request::Act(Action::UseSiteDeck)),
            None => {}
        }
        if let Some(mut seat) = state.seats.get(&code).cloned() {
            seat.draft = choice.and_then(|it| it.draft);
            state.dispatch(store::Action::KeepSeat(code.clone(), seat));
        }
    });

    // A room that was opened from a deck has that deck in its address, until it has been sent.
    let asked = use_query().deck;
    let found =
        (asked.as_ref()).and_then(|name| decks.iter().position(|it| it.deck.has_fingerprint(name)));
    let asked = asked.filter(|_| (is_listed || found.is_some()) && room.connection.is_live());
    let (choose, warn) = (on_deck.clone(), store.on(store::Action::Notify));
    let other = asked
        .as_deref()
        .filter(|it| store.site_deck(Some(it)).is_none());
    use_effect_with(other.map(|_| found), move |found| match found {
        Some(Some(at)) => choose.emit(at + 1),
        Some(None) => warn.emit(message!("online-deck-not-found")),
        None => {}
    });
    use_redirect(asked.map(|_| Address::from(&room.code)));

    let title_of = |deck: &Rc<Deck>| deck_title(&translated(deck, &store.deck).roster().title);
    let mut titles = vec![t!("online-site-deck")];
    titles.extend(decks.iter().map(|it| title_of(&it.deck)));
    let is_in_use = |&at: &usize| BareDeck::of(&decks[at].deck) == BareDeck::of(deck);
    let chosen = title
        .clone()
        .map(|title| match (0..decks.len()).find(is_in_use) {
            Some(at) => at + 1,
            // The room's deck came from another host, or its draft has changed and cannot be sent.
            None => {
                titles.push(title);
                titles.len() - 1
            }
        });
    html! {
        if titles.len() > 1 { {select(&t!("online-deck"), &titles, chosen.unwrap_or(0), on_deck)} }
    }
}

fn send_deck(deck: BareDeck, send: &Callback<Request>, warn: &Callback<Message>) {
    let request = Request::Deck(deck);
    match encode(&request).len() <= MAX_MESSAGE {
        true => send.emit(request),
        false => warn.emit(message!("online-deck-too-big")),
    }
}
