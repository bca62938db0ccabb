use yew::prelude::*;

use super::side;
use crate::profile::Settings;
use crate::rules::sleuth::Length;
use crate::store::BoardView;
use crate::ui::narration::Narrator;

/// Each seat's count of cards and its share of them, and the round.
pub fn scoreline(board: &BoardView, settings: &Settings) -> Html {
    let (narrator, notebook) = (Narrator::new(board, settings), &board.view.notebook);
    let (held, number) = (notebook.held(), board.round_number);
    let in_play = held.values().iter().sum::<usize>() + notebook.draw_pile().len();
    let round = match board.view.length {
        Length::Quick => format!("Round {number} of {}", Length::Quick.round_limit()),
        Length::Full => format!("Round {number}"),
    };
    html! {
        <div class="scoreline">
            for seat in held.seats() {
                <p class={classes!("tally", side(seat))}>
                    <span>{narrator.label(seat)}</span>{" "}<b>{held[seat]}</b>
                    <span class="visually-hidden">{" in hand"}</span>
                </p>
                <i class={side(seat)} style={format!("--share:calc({} / {in_play})", held[seat])} />
            }
            <p class="round">{round}</p>
        </div>
    }
}
