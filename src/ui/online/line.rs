use serde::Serialize;
use yew::prelude::*;

use crate::protocol::{self, Refusal, Reply, Request};
use crate::store::online::{Action, Event, Online, Status, Visit};
use crate::ui::hooks::{Source, use_event, use_timer};
use crate::ui::platform::socket::Socket;
use crate::ui::store::use_game;

pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

/// Does what the visit's connection asks: opens sockets, pings them and sends the pending move.
/// Whatever comes back goes to the store. The callback sends anything else.
#[hook]
pub fn use_line(visit: &Visit) -> Callback<Request> {
    let (online, connection) = (use_game::<Online>(), visit.connection);
    let socket = use_mut_ref(|| None::<Socket>);
    let current = socket.clone();
    let send = use_callback((), move |request: Request, ()| {
        current
            .borrow()
            .iter()
            .for_each(|it| it.send(&encode(&request)));
    });

    let heard = online.on(
        |text: Option<String>| match text.map(|it| serde_json::from_str(&it)) {
            Some(reply) => Action::Heard(reply.unwrap_or(Reply::Closed(Refusal::Reload))),
            None => Action::Connection(Event::Dropped),
        },
    );
    let (code, hello) = (visit.code.clone(), encode(&visit.hello));
    let attempt = connection.wants_socket().then_some(connection.attempt);
    use_effect_with(attempt, move |attempt| {
        socket.replace(attempt.and_then(|_| Socket::open(&code, hello, heard)));
        move || drop(socket.take())
    });

    let ping = send.clone();
    use_effect_with(connection, move |connection| {
        if connection.status == Status::Pinged {
            ping.emit(Request::Ping);
        }
    });
    let play = send.reform(|play| Request::Act(protocol::Action::Play(play)));
    let pending = visit.pending.filter(|_| connection.is_live());
    use_effect_with((pending, attempt), move |&(pending, _)| {
        pending.into_iter().for_each(|it| play.emit(it));
    });

    use_timer(
        connection,
        connection.wait(),
        online.on(|()| Action::Connection(Event::TimedOut)),
    );
    use_event(
        Source::Window,
        &["online", "offline", "pageshow"],
        online.on(|_| Action::Connection(Event::Woke)),
    );
    send
}
