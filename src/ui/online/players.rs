use stylist::yew::use_style;
use yew::prelude::*;

use super::RoomHandle;
use crate::profile::player_name;
use crate::protocol::{Action, Player, Presence, Reaction};
use crate::rules::sleuth::Occupant;
use crate::ui::components::controls::button;
use crate::ui::components::{Icon, confirm, person_face, rival_face};
use crate::ui::hooks::use_dialog;
use crate::ui::rivals::Rival;
use crate::ui::sheet;

const REACTIONS: [Reaction; 6] = [
    Reaction::Hello,
    Reaction::WellPlayed,
    Reaction::Curses,
    Reaction::Hmm,
    Reaction::OneMoment,
    Reaction::GoodGame,
];

pub fn words_of(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Hello => "Hello!",
        Reaction::WellPlayed => "Well played!",
        Reaction::Curses => "Curses!",
        Reaction::Hmm => "Hmm…",
        Reaction::OneMoment => "One moment!",
        Reaction::GoodGame => "Good game!",
    }
}

pub fn name_of(room: &RoomHandle, player: &Player) -> String {
    let seat = room.state.players.iter().position(|it| it.id == player.id);
    match player.occupant {
        Occupant::Person => player_name(&player.name, seat.unwrap_or(0)),
        Occupant::Computer(level) => Rival(level).name().to_owned(),
    }
}

/// The button that hands this player's seat to a computer, if that can be done.
pub fn stand_in_button(room: &RoomHandle, player: &Player) -> Option<Html> {
    let is_in_play = room.state.game.as_ref().is_some_and(|it| it.turn.is_some());
    let is_wanted = player.presence.is_missing() && !player.has_stand_in;
    (is_in_play && is_wanted && player.id != room.state.you).then(|| {
        let label = format!("Let a computer play for {}", name_of(room, player));
        room.button("button", label, Action::StandIn(player.id))
    })
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    /// It goes under the list.
    #[prop_or_default]
    pub children: Html,
    /// Called when the player has said something.
    #[prop_or_default]
    pub on_react: Callback<()>,
}

/// Who is in the room, what can be said to them, and the way out.
#[component]
pub fn Players(props: &Props) -> Html {
    let style = use_style(sheet!("online/players.css"));
    let (room, leaving) = (&props.room, use_dialog());
    let say = |reaction| {
        let said = props.on_react.clone();
        let onclick = room.on(move |_| {
            said.emit(());
            Action::React(reaction)
        });
        button("button", words_of(reaction), onclick)
    };
    let warning = match room.state.game.as_ref().and_then(|it| it.turn) {
        Some(_) => {
            "A computer will play your cards, and you cannot come back. \
             To finish another day, just close the page instead."
        }
        None => "You will give up your seat. If you are the last to leave, the room closes.",
    };
    html! {
        <div class={classes!("stack", style)}>
            <ul aria-label="Players" aria-live="polite">
                for player in &room.state.players { {row(room, player)} }
            </ul>
            {props.children.clone()}
            <h3>{"Say something"}</h3>
            <fieldset class="reactions" disabled={!room.connection.is_live()}>
                {for REACTIONS.map(say)}
            </fieldset>
            <button type="button" class="leave" disabled={!room.connection.is_live()}
                onclick={leaving.opener(())}>{"Leave the room"}</button>
            if leaving.current().is_some() {
                {confirm("Leave the room?", warning, ["Leave", "Stay"],
                    room.on(|_| Action::Leave), leaving.closer())}
            }
        </div>
    }
}

fn row(room: &RoomHandle, player: &Player) -> Html {
    let (name, is_you) = (name_of(room, player), player.id == room.state.you);
    let can_remove = room.is_host() && room.state.game.is_none() && !is_you;
    let remove = html! {
        <>{Icon::CLOSE.draw()}<span class="visually-hidden">{"Remove "}{&name}</span></>
    };
    let is_absent = !matches!(player.presence, Presence::Here | Presence::Idle);
    html! {
        <li key={player.id} class={classes!(is_absent.then_some("absent"))}>
            {match player.occupant {
                Occupant::Person => person_face(&name),
                Occupant::Computer(level) => rival_face(Rival(level)),
            }}
            <p>
                <b>{&name}</b>{" "}
                if let Some(reaction) = player.reaction {
                    <q>{words_of(reaction)}</q>
                } else {
                    <span class="quiet">{standing(room, player)}</span>
                }
            </p>
            if can_remove { {room.button("icon-button", remove, Action::Remove(player.id))} }
            {stand_in_button(room, player)}
        </li>
    }
}

fn standing(room: &RoomHandle, player: &Player) -> String {
    if let Occupant::Computer(level) = player.occupant {
        return format!("Computer · {}", Rival(level).level_name());
    }
    let presence = match player.presence {
        Presence::Here => None,
        Presence::Idle => Some("Taking a long time"),
        Presence::Away => Some("Reconnecting"),
        Presence::Gone => Some("Not connected"),
        Presence::Left => Some("Has left"),
    };
    let parts = [
        (player.id == room.state.you).then_some("You"),
        (player.id == room.state.host).then_some("Host"),
        presence,
        player.has_stand_in.then_some("A computer plays for them"),
        player.wants_rematch.then_some("Ready to play again"),
    ];
    let parts: Vec<&str> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        "Here".to_owned()
    } else {
        parts.join(" · ")
    }
}
