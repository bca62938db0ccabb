use std::rc::Rc;

use yew::prelude::*;

use super::RoomHandle;
use super::news::{ConnectionNews, News};
use super::players::{Players, name_of};
use super::talk::Talk;
use crate::profile::Step;
use crate::protocol::{self, Move};
use crate::rules::sleuth::Occupant;
use crate::store::online::{Action, Online};
use crate::store::{Board, BoardAction};
use crate::ui::board::{BoardProps, Column, RoundTable, Screens, Verdict, pace_control, use_pace};
use crate::ui::components::{Frame, Icon, Modal, icon_button};
use crate::ui::hooks::use_dialog;
use crate::ui::store::{use_game, use_store};

#[derive(PartialEq, Properties)]
pub struct Props<G: Screens> {
    pub room: RoomHandle,
    pub board: Rc<Board<G::View>>,
}

/// A room's game, on the same board as any other.
#[component]
pub fn Game<G>(Props { room, board }: &Props<G>) -> Html
where
    G: Screens<Action: Into<Move>>,
{
    let (online, store, dialog) = (use_game::<Online>(), use_store(), use_dialog());
    let on_time = online.on(|revision| Action::Board(revision, BoardAction::Continue));
    let settling = use_pace::<G>(Some(board), on_time);
    let (name, revision) = (format!("Room {}", room.code), board.revision);
    if board.step == Step::Over {
        return html! {
            <Frame key={board.id} title={format!("Result: {name}")} {settling}>
                {verdict::<G>(room, board)}
            </Frame>
        };
    }

    let act = online
        .on(move |action: BoardAction<G::Action>| Action::Board(revision, action.map(Into::into)));
    let tools = html! {
        <>{pace_control(&store)}{icon_button(Icon::PEOPLE, "Room", dialog.opener(()))}</>
    };
    html! {
        <Frame key={board.id} title={name.clone()} game=true {tools}>
            {G::board(BoardProps { board: board.clone(), name: name.clone(), settling, act })}
            <News room={room.clone()} />
            if dialog.current().is_some() {
                <Modal title={name} on_close={dialog.closer()}>
                    <Players room={room.clone()} />
                    <Talk room={room.clone()} on_react={dialog.closer()} />
                    <p class="quiet">{"You can close this page at any time. Your seat is kept \
                        for a week after the last move, under Play online."}</p>
                </Modal>
            }
        </Frame>
    }
}

fn verdict<G: Screens>(room: &RoomHandle, board: &Rc<Board<G::View>>) -> Html {
    let columns = vec![Column {
        heading: "You",
        score: None,
        rounds: G::rounds(board),
    }];
    let after = html! {
        <>
            <section class="panel stack">
                <h2>{format!("Room {}", room.code)}</h2>
                <Players room={room.clone()} />
                <Talk room={room.clone()} />
            </section>
            <RoundTable title="Round by round" {columns} />
        </>
    };
    html! {
        <Verdict<G> {board} {after}>
            <ConnectionNews connection={room.connection} />
            <div class="actions">
                {room.button("button again", "Play Again", protocol::Action::Rematch)}
                if room.is_host() {
                    {room.button("button", "Back to the lobby", protocol::Action::BackToLobby)}
                }
            </div>
            <p role="status">{rematch_news(room)}</p>
        </Verdict<G>>
    }
}

fn rematch_news(room: &RoomHandle) -> Option<String> {
    let players = &room.state.players;
    let names = |ready: bool| {
        let people = players
            .iter()
            .filter(|it| it.occupant == Occupant::Person && !it.has_stand_in);
        let matching = people.filter(|it| !it.presence.is_missing() && it.wants_rematch == ready);
        let names: Vec<String> = matching.map(|it| name_of(room, it)).collect();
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
