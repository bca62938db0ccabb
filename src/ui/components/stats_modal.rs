use yew::prelude::*;

use super::{Modal, link};
use crate::ui::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub assisted: bool,
    pub on_close: Callback<()>,
    /// The figures, which are each game's own.
    pub children: Html,
}

/// How the game in play stands.
#[component]
pub fn StatsModal(props: &Props) -> Html {
    html! {
        <Modal title="Game stats" on_close={&props.on_close}>
            {props.children.clone()}
            if props.assisted { <p>{"This game is assisted."}</p> }
            <div class="actions">{link(Route::HowToPlay, "button", "How to Play")}</div>
        </Modal>
    }
}
