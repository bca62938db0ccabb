use std::rc::Rc;

use yew::prelude::*;

use super::RoomHandle;
use super::socket::encode;
use crate::deck::{BareDeck, Deck};
use crate::protocol::{Action, MAX_MESSAGE, Request};
use crate::rules::sleuth::Variant;
use crate::store;
use crate::ui::components::tables::figures;
use crate::ui::components::{length_choice, length_name, select};
use crate::ui::own_decks::use_own_decks;
use crate::ui::store::use_store;

const SITE_DECK: &str = "The detectives";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub deck: Rc<Deck>,
}

/// The game, its length and its deck. The host chooses them, and the other players only see them.
#[component]
pub fn Options(Props { room, deck }: &Props) -> Html {
    let store = use_store();
    let decks: Vec<Rc<Deck>> = use_own_decks().into_iter().map(|it| it.deck).collect();
    let (variant, length) = (room.state.variant, room.state.length);
    let own_deck = room.state.has_own_deck.then(|| deck.title());
    let is_classic = variant == Variant::Classic;
    if !room.is_host() {
        let mut chosen = vec![("Game", variant.name().to_owned())];
        chosen.extend(is_classic.then(|| ("Length", length_name(length))));
        chosen.push(("Deck", own_deck.unwrap_or(SITE_DECK).to_owned()));
        return figures(&chosen);
    }

    let mut titles = vec![SITE_DECK];
    titles.extend(decks.iter().map(|deck| deck.title()));
    // The room's deck may have come from an earlier host.
    titles.extend(own_deck.filter(|title| !titles[1..].contains(title)));
    let chosen = own_deck.and_then(|title| titles.iter().rposition(|it| *it == title));
    let choices = decks.clone();
    let (send, warn) = (room.send.clone(), store.on(store::Action::Notify));
    let on_deck = move |at: usize| match at.checked_sub(1).map(|at| choices.get(at)) {
        None => send.emit(Request::Act(Action::UseSiteDeck)),
        Some(Some(deck)) => send_deck(deck, &send, &warn),
        Some(None) => {}
    };
    let on_game = room.on(move |at: usize| Action::SetGame(Variant::ALL[at], length));
    let on_length = room.on(move |length| Action::SetGame(variant, length));
    html! {
        <fieldset class="fields" disabled={!room.connection.is_live()}>
            {select("Game", &Variant::ALL.map(Variant::name), variant as usize, on_game)}
            if is_classic { {length_choice(length, on_length)} }
            if titles.len() > 1 { {select("Deck", &titles, chosen.unwrap_or(0), on_deck.into())} }
        </fieldset>
    }
}

fn send_deck(deck: &Deck, send: &Callback<Request>, warn: &Callback<String>) {
    let request = Request::Deck(BareDeck::of(deck));
    match encode(&request).len() <= MAX_MESSAGE {
        true => send.emit(request),
        false => {
            warn.emit("That deck’s names and numbers are over a room’s limit of 64 KB.".to_owned())
        }
    }
}
