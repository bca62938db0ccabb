use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::RoomHandle;
use super::leave_room::LeaveRoom;
use super::news::ConnectionNews;
use super::players::{Players, name_of, series};
use super::reactions::Reactions;
use super::watchers::{Watchers, seat_choice};
use crate::deck::Deck;
use crate::profile::{DeckSource, SavedGame};
use crate::protocol::{Action, Room};
use crate::rules::sleuth::Occupant;
use crate::store::Board;
use crate::store::online::replay_of;
use crate::ui::board::{BoardView, ShareResult, Verdict};
use crate::ui::i18n::t;
use crate::ui::shelf;

#[derive(PartialEq, Properties)]
pub struct Props<V: BoardView> {
    pub room: RoomHandle,
    /// As the server sent it.
    pub deck: Rc<Deck>,
    pub board: Rc<Board<V>>,
}

/// How a room's game ended, and the room's series. A player also has the usual debrief and Share.
#[component]
pub fn RoomResult<V: BoardView>(Props { room, deck, board }: &Props<V>) -> Html {
    let style = use_style(include_str!("result.css"));
    // The board changes when a deck from the shelf has been downloaded.
    let played = use_memo(board.clone(), |board| {
        let saved = as_saved_game(&room.state, deck)?;
        // The name is shared, so it must not be the room's, which would let anyone in.
        let name = t!("online-game-name", game = V::name(board));
        let report = V::report(saved.game(), board, &name, None)?;
        Some((saved, report))
    });
    let after = html! {
        <>
            if let Some((_, report)) = &*played { {report.debrief.clone()} }
            <section class="panel stack">
                <h2>{room.title()}</h2>
                <Players room={room.clone()} />
                <Watchers room={room.clone()} />
                <Reactions room={room.clone()} />
                <LeaveRoom room={room.clone()} />
            </section>
        </>
    };
    let triumph = room.is_watching().then(|| t!("online-has-a-winner"));
    let to_lobby = if room.is_watching() {
        "button main-step"
    } else {
        "button"
    };
    html! {
        <div class={style}>
            <Verdict<V> {board} {triumph} {after}>
                <ConnectionNews connection={room.connection} />
                <p class="series">{series(room)}</p>
                if !room.is_watching() {
                    {room.button("button main-step", t!("online-play-again"), Action::Rematch)}
                }
                <div class="actions">
                    if room.is_host() {
                        {room.button(to_lobby, t!("online-back-to-lobby"), Action::BackToLobby)}
                    }
                    {seat_choice(room)}
                    if let Some((saved, report)) = &*played {
                        <ShareResult saved={saved.clone()} text={report.share_text.clone()} />
                    }
                </div>
                <p role="status">{rematch_news(room)}</p>
            </Verdict<V>>
        </div>
    }
}

fn as_saved_game(room: &Room, deck: &Deck) -> Option<SavedGame> {
    match shelf::original_of(deck) {
        _ if !room.has_own_deck => replay_of(room, deck, DeckSource::Site),
        Some(original) => replay_of(room, &original, DeckSource::Shelf),
        None => replay_of(room, deck, DeckSource::Workshop),
    }
}

fn rematch_news(room: &RoomHandle) -> Option<String> {
    let players = &room.state.players;
    let names = |ready: bool| {
        let people = players
            .iter()
            .filter(|it| it.occupant == Occupant::Person && !it.has_stand_in);
        let matching = people.filter(|it| !it.presence.is_missing() && it.wants_rematch == ready);
        let names: Vec<String> = matching.map(name_of).collect();
        (!names.is_empty()).then(|| names.join(", "))
    };
    match room.state.player().is_some_and(|it| it.wants_rematch) {
        true => Some(match names(false) {
            Some(names) => t!("online-rematch-waiting", names),
            None => t!("online-rematch-no-answer"),
        }),
        false => Some(t!("online-rematch-ready", names = names(true)?)),
    }
}
