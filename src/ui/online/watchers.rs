use stylist::yew::use_style;
use yew::prelude::*;

use super::RoomHandle;
use crate::protocol::{Action, Watcher};
use crate::rules::sleuth::Occupant;
use crate::ui::components::controls::checkbox;
use crate::ui::components::{Icon, confirm};
use crate::ui::hooks::use_dialog;
use crate::ui::i18n::t;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
}

/// The people who are watching, if there are any.
#[component]
pub fn Watchers(Props { room }: &Props) -> Html {
    let style = use_style(include_str!("watchers.css"));
    let (state, count) = (&room.state, room.state.watchers.len());
    let chip = |watcher: &Watcher| {
        let (id, name) = (watcher.id, &watcher.name);
        let notes = [
            (id == state.you).then(|| t!("online-you")),
            (id == state.host).then(|| t!("online-host")),
            (watcher.wants_seat).then(|| t!("online-wants-seat")),
        ];
        let notes: Vec<String> = notes.into_iter().flatten().collect();
        html! {
            <li key={id}>
                <p><b>{name}</b>{" "}<span class="quiet">{notes.join(" · ")}</span></p>
                if may_remove(room, watcher) {
                    {room.icon_button(Icon::CLOSE, t!("online-remove", name), Action::Remove(id))}
                }
            </li>
        }
    };
    html! {
        if count > 0 {
            <h3>{t!("online-watching-count", count)}</h3>
            <ul class={style} aria-label={t!("online-watchers")}>
                {for state.watchers.iter().map(chip)}
            </ul>
        }
    }
}

/// The host's switch that lets people watch. It asks before it sends any watchers away.
#[component]
pub fn WatchingChoice(Props { room }: &Props) -> Html {
    let question = use_dialog();
    let count = room
        .state
        .watchers
        .iter()
        .filter(|it| may_remove(room, it))
        .count();
    let (allow, ask) = (room.on(Action::AllowWatching), question.opener(()));
    let on_change = if count > 0 && room.state.allows_watching {
        ask
    } else {
        allow.clone()
    };
    let (close, is_live) = (question.closer(), room.connection.is_live());
    let on_yes = allow.reform(move |_| {
        close.emit(());
        false
    });
    html! {
        if room.is_host() {
            <fieldset disabled={!is_live}>
                {checkbox(&t!("online-allow-watching"), room.state.allows_watching, on_change)}
            </fieldset>
            if question.current().is_some() && is_live {
                {confirm(&t!("online-forbid-question"), t!("online-watching-count", count),
                    [&t!("online-forbid"), &t!("online-let-them-stay")], on_yes, question.closer())}
            }
        }
    }
}

fn may_remove(room: &RoomHandle, watcher: &Watcher) -> bool {
    room.is_host() && !watcher.is_owner && watcher.id != room.state.you
}

/// A watcher's button to ask for a seat, or to stop waiting for one.
pub fn seat_choice(room: &RoomHandle) -> Option<Html> {
    let (state, wants_seat) = (&room.state, room.state.watcher()?.wants_seat);
    let has_computer = state
        .players
        .iter()
        .any(|it| it.occupant != Occupant::Person);
    let label = match (wants_seat, !state.is_full() || has_computer) {
        (true, _) => t!("online-stop-waiting"),
        (false, true) if state.game.is_none() => t!("online-take-seat"),
        (false, true) => t!("online-take-seat-next"),
        (false, false) => t!("online-wait-for-seat"),
    };
    Some(room.button("button", label, Action::WantSeat(!wants_seat)))
}
