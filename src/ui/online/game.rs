use std::rc::Rc;

use yew::prelude::*;

use super::RoomHandle;
use super::news::{ConnectionNews, News};
use super::players::{Players, name_of};
use super::reactions::Reactions;
use crate::protocol;
use crate::rules::sleuth::Occupant;
use crate::store::Board;
use crate::store::online::{Online, OnlineAction};
use crate::ui::board::{BoardHost, BoardView, Column, RoundTable, Verdict};
use crate::ui::components::{Icon, Modal, icon_button};
use crate::ui::hooks::use_dialog;
use crate::ui::page_state::use_page_state;

#[derive(PartialEq, Properties)]
pub struct Props<V: BoardView> {
    pub room: RoomHandle,
    pub board: Rc<Board<V>>,
}

/// A room's game, on the same board as any other.
#[component]
pub fn Game<V: BoardView>(Props { room, board }: &Props<V>) -> Html {
    let (online, dialog) = (use_page_state::<Online>(), use_dialog());
    let on_action = online.on(|(revision, action)| OnlineAction::Board(revision, action));
    let name = format!("Room {}", room.code);
    let tools = icon_button(Icon::PEOPLE, "Room", dialog.opener(()));
    let result = html! { <RoomResult<V> room={room.clone()} {board} /> };
    html! {
        <BoardHost<V> {board} name={name.clone()} {on_action} {result} {tools}>
            <News room={room.clone()} />
            if dialog.current().is_some() {
                <Modal title={name} on_close={dialog.closer()}>
                    <Players room={room.clone()} />
                    <Reactions room={room.clone()} on_react={dialog.closer()} />
                    <p class="quiet">{"You can close this page at any time. Your seat is kept \
                        for a week after the last move, under Play online."}</p>
                </Modal>
            }
        </BoardHost<V>>
    }
}

#[component]
fn RoomResult<V: BoardView>(Props { room, board }: &Props<V>) -> Html {
    let columns = vec![Column {
        heading: "You",
        score: None,
        rounds: V::rounds(board),
    }];
    let after = html! {
        <>
            <section class="panel stack">
                <h2>{format!("Room {}", room.code)}</h2>
                <Players room={room.clone()} />
                <Reactions room={room.clone()} />
            </section>
            <RoundTable title="Round by round" {columns} />
        </>
    };
    html! {
        <Verdict<V> {board} {after}>
            <ConnectionNews connection={room.connection} />
            <div class="actions">
                {room.button("button again", "Play Again", protocol::Action::Rematch)}
                if room.is_host() {
                    {room.button("button", "Back to the lobby", protocol::Action::BackToLobby)}
                }
            </div>
            <p role="status">{rematch_news(room)}</p>
        </Verdict<V>>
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
    match players
        .iter()
        .any(|it| it.id == room.state.you && it.wants_rematch)
    {
        true => Some(match names(false) {
            Some(names) => format!("Waiting for {names}."),
            None => "No answer. Press Play Again, and a computer will stand in.".to_owned(),
        }),
        false => Some(format!("Ready to play again: {}.", names(true)?)),
    }
}
