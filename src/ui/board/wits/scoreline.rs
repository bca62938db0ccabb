use yew::prelude::*;

use super::near_seat;
use crate::rules::sleuth::wits::other;
use crate::store::WitsBoard;
use crate::ui::components::Icon;
use crate::ui::narration::WitsNarrator;
use crate::ui::words::count;

/// Each seat's tricks and accusations, and a mark for each trick of the game.
pub fn scoreline(board: &WitsBoard) -> Html {
    let (narrator, seen) = (WitsNarrator::new(board), &board.view.seen);
    let near = near_seat(board);
    let tally = |seat| {
        let left = seen.notebook.accusations[seat];
        let spoken = format!("{} left", count(left as usize, "accusation"));
        html! {
            <p class="tally">
                <span class="name">{narrator.label(seat)}</span>{" "}
                <b>{seen.notebook.won[seat]}</b>
                <span class="visually-hidden">{" won, "}{&spoken}</span>
                <span class="glasses" title={spoken.clone()}>
                    for _ in 0..left { {Icon::GLASS.draw()} }
                </span>
            </p>
        }
    };
    let mark = |at: usize| match seen.tricks.get(at) {
        Some(trick) if trick.winner == near => html! { <i class="won" /> },
        Some(_) => html! { <i class="lost" /> },
        None => html! { <i /> },
    };
    html! {
        <div class="scoreline">
            {tally(near)}
            <p class="marks" role="img" aria-label={narrator.trick()}>
                {for (0..seen.notebook.length).map(mark)}
            </p>
            {tally(other(near))}
        </div>
    }
}
