use yew::prelude::*;

use super::narration::Narrator;
use crate::rules::sleuth::{Scene, Side};
use crate::ui::route::{Route, link};
use crate::ui::widgets::Modal;
use crate::ui::widgets::controls::figures;

pub fn stats_modal(
    scene: &Scene,
    narrator: &Narrator,
    assisted: bool,
    on_close: Callback<()>,
) -> Html {
    let notebook = &scene.notebook;
    let [near, far] = Side::BOTH.map(|side| format!("{} cards", narrator.whose(side)));
    html! {
        <Modal title="Game stats" {on_close}>
            {figures(&[
                ("Level", scene.opponent.name().to_owned()),
                ("Rounds played", notebook.rounds_played().to_string()),
            ])}
            {figures(&[
                (&near, notebook.held(Side::Near).to_string()),
                (&far, notebook.held(Side::Far).to_string()),
                ("Draw pile", notebook.draw_pile().len().to_string()),
            ])}
            if let Some(sitting_out) = narrator.sitting_out() { <p>{sitting_out}</p> }
            if assisted { <p>{"This game is assisted."}</p> }
            <div class="actions">{link(Route::HowToPlay, "button", "How to Play")}</div>
        </Modal>
    }
}
