//! Notices about the room and the connection, shown during a game.

use stylist::yew::use_style;
use yew::prelude::*;

use super::RoomHandle;
use super::players::{name_of, stand_in_button};
use super::reactions::words_of;
use crate::protocol::{self, Player, Presence, Refusal};
use crate::rules::sleuth::Variant;
use crate::store::online::{Connection, Event, Online, OnlineAction, Status};
use crate::ui::components::controls::button;
use crate::ui::hooks::use_timer;
use crate::ui::page_state::use_page_state;
use crate::ui::platform::address;

/// How long a notice stays if it does not block the game, in milliseconds.
const BRIEFLY: u32 = 5000;
/// How many milliseconds a move can go unanswered before a notice is shown.
const SLOW: u32 = 800;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
}

/// Notices that are drawn on top of the board, so they take no space from it.
#[component]
pub fn News(Props { room }: &Props) -> Html {
    let style = use_style(include_str!("news.css"));
    let (you, turn) = (
        room.state.you,
        room.state.game.as_ref().and_then(|it| it.turn),
    );
    let absence = |player: &Player| {
        let name = name_of(player);
        let (text, action) = match (player.has_stand_in, player.presence) {
            (true, _) if player.id == you => (
                "A computer is playing for you.".to_owned(),
                Some(room.button(
                    "button",
                    "Take my seat back",
                    protocol::Action::TakeSeatBack,
                )),
            ),
            _ if player.id == you => return None,
            (true, Presence::Left) => (format!("{name} has left. A computer plays on."), None),
            (true, _) => (format!("A computer is playing for {name}."), None),
            (_, Presence::Here) => return None,
            (_, Presence::Away) => (format!("{name} is reconnecting…"), None),
            (_, Presence::Idle) => (
                format!("{name} is taking a long time."),
                stand_in_button(room, player),
            ),
            (_, Presence::Gone | Presence::Left) => (
                format!("{name} has gone. The game will keep."),
                stand_in_button(room, player).filter(|_| turn == Some(player.id)),
            ),
        };
        let stays = action.is_some() || (player.presence == Presence::Away && !player.has_stand_in);
        let key = format!("{} {text}", player.id);
        Some(html! { <Item {key} {text} {stays}>{action}</Item> })
    };
    let remark = |player: &Player| {
        let text = format!("{}: {}", name_of(player), words_of(player.reaction?));
        let key = format!("{} {text}", player.id);
        Some(html! { <Item {key} {text} stays=true /> })
    };
    let players = room
        .state
        .players
        .iter()
        .filter(|_| room.connection.is_live());
    let board = match room.state.variant {
        Variant::Wits => Some("wits"),
        Variant::Classic => (room.state.players.len() > 2).then_some("large-table"),
    };
    html! {
        <div class={classes!(board, style)}>
            <ConnectionNews connection={room.connection} />
            <div role="status" aria-label="News" aria-atomic="false">
                {for players.flat_map(|it| [absence(it), remark(it)]).flatten()}
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    text: String,
    stays: bool,
    #[prop_or_default]
    children: Html,
}

#[component]
fn Item(props: &ItemProps) -> Html {
    let style = use_style(include_str!("news_item.css"));
    let is_stale = use_state(|| false);
    let fade = is_stale.setter();
    use_timer((), Some(BRIEFLY), Callback::from(move |()| fade.set(true)));
    html! {
        if props.stays || !*is_stale {
            <div class={style}><p>{&props.text}</p>{props.children.clone()}</div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ConnectionProps {
    pub connection: Connection,
}

/// A notice about a connection problem. It draws nothing if there is no problem.
#[component]
pub fn ConnectionNews(&ConnectionProps { connection }: &ConnectionProps) -> Html {
    let online = use_page_state::<Online>();
    let retry = online.on(|_| OnlineAction::Connection(Event::Retry));
    let pending = online.session.as_ref().and_then(|session| session.pending);
    let overdue = use_state(|| None);
    let note = overdue.setter();
    use_timer(
        pending,
        pending.map(|_| SLOW),
        Callback::from(move |()| note.set(pending)),
    );
    let try_now = html! {
        if connection.is_slow_to_retry() { {button("button", "Try now", retry.clone())} }
    };
    let (text, action) = match connection.status {
        _ if connection.is_live() && pending.is_some() && *overdue == pending => {
            ("Sending your move…", Html::default())
        }
        _ if !connection.is_in_trouble() => return Html::default(),
        Status::Stopped(refusal @ Refusal::Reload) => (
            refusal.message(),
            button("button", "Reload", Callback::from(|_| address::reload())),
        ),
        Status::Stopped(refusal) => (refusal.message(), button("button", "Reconnect", retry)),
        _ if pending.is_some() => ("No connection. Your move will be sent.", try_now),
        _ => ("No connection. Trying again…", try_now),
    };
    html! { <div role="alert"><Item {text} stays=true>{action}</Item></div> }
}
