use yew::prelude::*;

use super::leave_room::LeaveRoom;
use super::names::use_named_board;
use super::news::News;
use super::players::Players;
use super::reactions::Reactions;
use super::result::{Props, RoomResult};
use super::turn_alert::NotifyChoice;
use super::watchers::{Watchers, WatchingChoice, seat_choice};
use crate::store::online::{Online, OnlineAction};
use crate::ui::board::{BoardHost, BoardProps, Watchable, WatchersTable, use_translated};
use crate::ui::components::{Icon, Modal, icon_button};
use crate::ui::hooks::use_dialog;
use crate::ui::i18n::t;
use crate::ui::page_state::use_page_state;

/// A room's game. A player has the same board as in any other, and a watcher one of their own.
#[component]
pub fn Game<V: Watchable>(Props { room, deck, board }: &Props<V>) -> Html {
    let (online, dialog) = (use_page_state::<Online>(), use_dialog());
    let board = use_named_board(board, &room.state);
    let board = use_translated(Some(board.clone())).unwrap_or(board);
    let on_action = online.on(|(revision, action)| OnlineAction::Board(revision, action));
    let name = room.title();
    let tools = icon_button(Icon::PEOPLE, &t!("online-room"), dialog.opener(()));
    let result = html! { <RoomResult<V> room={room.clone()} {deck} board={&board} /> };
    let seat_button = seat_choice(room);
    let draw_for_watcher = Callback::from(move |props: BoardProps<V>| {
        let (board, name, act) = (props.board, props.name, props.act);
        html! { <WatchersTable<V> {board} {name} {act}>{seat_button.clone()}</WatchersTable<V>> }
    });
    let draw = room.is_watching().then_some(draw_for_watcher);
    html! {
        <BoardHost<V> {board} name={name.clone()} {on_action} {result} {draw} {tools}>
            <News room={room.clone()} />
            if dialog.current().is_some() {
                <Modal title={name} on_close={dialog.closer()}>
                    <Players room={room.clone()} />
                    <div>
                        if room.state.watcher().is_none_or(|it| it.wants_seat) { <NotifyChoice /> }
                        <WatchingChoice room={room.clone()} />
                    </div>
                    <Reactions room={room.clone()} on_react={dialog.closer()} />
                    <LeaveRoom room={room.clone()} />
                    if !room.is_watching() { <p class="quiet">{t!("online-seat-is-kept")}</p> }
                    <Watchers room={room.clone()} />
                </Modal>
            }
        </BoardHost<V>>
    }
}
