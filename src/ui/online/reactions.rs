use stylist::yew::use_style;
use yew::prelude::*;

use super::RoomHandle;
use crate::protocol::{Action, Reaction};
use crate::ui::components::confirm;
use crate::ui::components::controls::button;
use crate::ui::hooks::use_dialog;

const REACTIONS: [Reaction; 6] = [
    Reaction::Hello,
    Reaction::WellPlayed,
    Reaction::Curses,
    Reaction::Hmm,
    Reaction::HoldOn,
    Reaction::GoodGame,
];

pub fn words_of(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Hello => "Hello!",
        Reaction::WellPlayed => "Well played!",
        Reaction::Curses => "Curses!",
        Reaction::Hmm => "Hmm…",
        Reaction::HoldOn => "Hold on!",
        Reaction::GoodGame => "Good game!",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    /// Called when the player has sent a reaction.
    #[prop_or_default]
    pub on_react: Callback<()>,
}

/// The buttons that send a reaction to the other players, and the button that leaves the room.
#[component]
pub fn Reactions(Props { room, on_react }: &Props) -> Html {
    let style = use_style(include_str!("reactions.css"));
    let (leaving, is_cut_off) = (use_dialog(), !room.connection.is_live());
    let say = |reaction| {
        let on_react = on_react.clone();
        let onclick = room.on(move |_| {
            on_react.emit(());
            Action::React(reaction)
        });
        button("button", words_of(reaction), onclick)
    };
    let warning = match room.state.game.as_ref().and_then(|it| it.turn) {
        Some(_) => {
            "It counts as a loss. A computer will play your cards, and you cannot come back. \
             To finish another day, just close the page instead."
        }
        None => "You will give up your seat. If you are the last to leave, the room closes.",
    };
    html! {
        <div class={classes!("stack", style)}>
            <fieldset aria-label="Say something" disabled={is_cut_off}>
                {for REACTIONS.map(say)}
            </fieldset>
            <button type="button" class="leave" disabled={is_cut_off} onclick={leaving.opener(())}>
                {"Leave the room"}
            </button>
            if leaving.current().is_some() {
                {confirm("Leave the room?", warning, ["Leave", "Stay"],
                    room.on(|_| Action::Leave), leaving.closer())}
            }
        </div>
    }
}
