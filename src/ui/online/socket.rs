use serde::Serialize;
use yew::prelude::*;

use crate::profile::Records;
use crate::protocol::{self, Refusal, Reply, Request};
use crate::store::online::{Event, Online, OnlineAction, RoomSession, Status};
use crate::ui::hooks::{Source, use_event, use_timer};
use crate::ui::page_state::use_page_state;
use crate::ui::platform::BrowserStorage;
use crate::ui::platform::socket::Socket;

/// The milliseconds that the store's effect is given to save a result.
const SAVED_WITHIN: u32 = 500;

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

/// Runs the session's connection: opens sockets, pings them and sends the pending move. Replies go
/// to the page's reducer. The returned callback sends any other request.
#[hook]
pub fn use_socket(session: &RoomSession) -> Callback<Request> {
    let (online, connection) = (use_page_state::<Online>(), session.connection);
    let socket = use_mut_ref(|| None::<Socket>);
    let current = socket.clone();
    let send = use_callback((), move |request: Request, ()| {
        current
            .borrow()
            .iter()
            .for_each(|it| it.send(encode(&request)));
    });

    let on_message =
        online.on(
            |text: Option<String>| match text.map(|it| serde_json::from_str(&it)) {
                Some(reply) => {
                    OnlineAction::Received(reply.unwrap_or(Reply::Closed(Refusal::Reload)))
                }
                None => OnlineAction::Connection(Event::Dropped),
            },
        );
    let (code, hello) = (session.code.clone(), encode(&session.hello));
    let attempt = connection.wants_socket().then_some(connection.attempt);
    use_effect_with(attempt, move |attempt| {
        socket.replace(attempt.and_then(|_| Socket::open(&code, on_message)));
        socket.borrow().iter().for_each(|it| it.send(hello.clone()));
        move || drop(socket.take())
    });

    let ping = send.clone();
    use_effect_with(connection, move |connection| {
        if connection.status == Status::Pinged {
            ping.emit(Request::Ping);
        }
    });
    let play = send.reform(|play| Request::Act(protocol::Action::Play(play)));
    let pending = session.pending.filter(|_| connection.is_live());
    use_effect_with((pending, attempt), move |&(pending, _)| {
        pending.into_iter().for_each(|it| play.emit(it));
    });

    // The server keeps a result until this page has stored it, and not just put it in memory.
    let room = session.room.as_ref().filter(|_| connection.is_live());
    let results = room.map(|it| it.results.clone()).unwrap_or_default();
    let (moment, wait) = (
        (results.clone(), attempt),
        results.first().map(|_| SAVED_WITHIN),
    );
    let collect = send.reform(|game| Request::Act(protocol::Action::Collect(game)));
    let on_saved = move |()| {
        if !BrowserStorage.is_only_in_memory(Records::KEY) {
            results.iter().for_each(|it| collect.emit(it.game));
        }
    };
    use_timer(moment, wait, on_saved.into());

    use_timer(
        connection,
        connection.timeout(),
        online.on(|()| OnlineAction::Connection(Event::TimedOut)),
    );
    use_event(
        Source::Window,
        &["online", "offline", "pageshow", "visibilitychange"],
        online.on(|_| OnlineAction::Connection(Event::Woke)),
    );
    // A ping follows each request, so that a dead socket is found soon after the press.
    use_callback((), move |request, ()| {
        send.emit(request);
        online.dispatch(OnlineAction::Connection(Event::Woke));
    })
}
