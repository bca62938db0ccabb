use stylist::yew::use_style;
use yew::prelude::*;

use super::RoomHandle;
use crate::protocol::Action;
use crate::ui::components::confirm;
use crate::ui::hooks::use_dialog;
use crate::ui::i18n::t;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
}

/// The button that leaves the room, and the question that it asks first.
#[component]
pub fn LeaveRoom(Props { room }: &Props) -> Html {
    let (style, leaving) = (use_style(include_str!("leave_room.css")), use_dialog());
    let warning = match room.state.game.as_ref().and_then(|it| it.turn) {
        _ if room.is_watching() => t!("online-leave-watching-warning"),
        Some(_) => t!("online-leave-game-warning"),
        None => t!("online-leave-warning"),
    };
    html! {
        <>
            <button type="button" class={style} disabled={!room.connection.is_live()}
                onclick={leaving.opener(())}>{t!("online-leave-room")}</button>
            if leaving.current().is_some() && room.connection.is_live() {
                {confirm(&t!("online-leave-question"), warning,
                    [&t!("online-leave"), &t!("online-stay")],
                    room.on(|_| Action::Leave), leaving.closer())}
            }
        </>
    }
}
