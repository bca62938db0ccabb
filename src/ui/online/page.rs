use yew::prelude::*;

use super::RoomHandle;
use super::door::Door;
use super::game::Game;
use super::line::use_line;
use super::lobby::Lobby;
use super::news::ConnectionNews;
use crate::protocol::Code;
use crate::rules::sleuth::{classic, wits};
use crate::store::online::{Action, EitherBoard, Online, Visit};
use crate::ui::components::{dead_end, link, use_query, waiting};
use crate::ui::platform::{IN_BROWSER, clock, socket};
use crate::ui::route::Route;
use crate::ui::store::use_game;

/// The address says which room the player is in.
#[component]
pub fn OnlinePage() -> Html {
    let (online, asked) = (use_game::<Online>(), use_query().room);
    let code = asked.as_deref().and_then(Code::read);
    let arrive = online.on(|code| Action::Arrive(code, clock::now()));
    // Another tab may get the seat while this one is at the door.
    let can_return = online.visit.is_none()
        && code
            .as_ref()
            .is_some_and(|it| online.tickets.has_seat_in(it));
    let (go_back, room) = (arrive.clone(), code.clone());
    use_effect_with(can_return, move |&can_return| {
        if can_return {
            go_back.emit(room);
        }
    });
    use_effect_with(code, move |code| arrive.emit(code.clone()));

    match &online.visit {
        _ if !IN_BROWSER => waiting(),
        _ if !socket::has_server() => dead_end(
            "No online play here",
            "This copy of Sleuth has no server, and a room needs one. You can still play round \
             one table, or share a result for a friend to beat.",
            link(Route::HowToPlay, "button primary", "How to Play"),
        ),
        Some(visit) => html! { <InRoom key={visit.code.as_str()} visit={visit.clone()} /> },
        None if can_return => waiting(),
        None => html! { <Door key={asked.clone().unwrap_or_default()} asked={asked.clone()} /> },
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    visit: Visit,
}

#[component]
fn InRoom(Props { visit }: &Props) -> Html {
    let (send, connection) = (use_line(visit), visit.connection);
    let Some((state, deck)) = visit.room.clone().zip(visit.deck.clone()) else {
        if !connection.is_in_trouble() {
            return waiting();
        }
        let text = "You are not in the room yet. If you have a seat there, it is kept for you.";
        return dead_end(
            "Knocking at the door",
            text,
            html! { <ConnectionNews {connection} /> },
        );
    };
    let room = RoomHandle {
        code: visit.code.clone(),
        state,
        connection,
        send,
    };
    match visit.board.clone() {
        Some(EitherBoard::Classic(board)) => html! { <Game<classic::Game> {room} {board} /> },
        Some(EitherBoard::Wits(board)) => html! { <Game<wits::Game> {room} {board} /> },
        None => html! { <Lobby {room} {deck} /> },
    }
}
