use yew::prelude::*;

use super::side;
use crate::store::BoardView;
use crate::ui::narration::Narrator;

/// Each seat's count of cards and its share of them, and the round.
pub fn scoreline(board: &BoardView) -> Html {
    let (narrator, notebook) = (Narrator::new(board), &board.view.notebook);
    let held = notebook.held();
    let in_play = held.values().iter().sum::<usize>() + notebook.draw_pile().len();
    html! {
        <div class="scoreline">
            for seat in held.seats() {
                <p class={classes!("tally", side(seat))}>
                    <span>{narrator.label(seat)}</span>{" "}<b>{held[seat]}</b>
                    <span class="visually-hidden">{" in hand"}</span>
                </p>
                <i class={side(seat)} style={format!("--share:calc({} / {in_play})", held[seat])} />
            }
            <p class="round">{narrator.round()}</p>
        </div>
    }
}
