use yew::prelude::*;

use super::common::near_seat;
use crate::messages::message;
use crate::profile::Step;
use crate::rules::sleuth::wits::other;
use crate::store::WitsBoard;
use crate::ui::components::Icon;
use crate::ui::i18n::{hidden, rich_with, t};
use crate::ui::narration::WitsNarrator;

/// Each seat's tricks, as a pile with room for as many as win the game, and its accusations.
pub fn scoreline(board: &WitsBoard) -> Html {
    let (narrator, notebook) = (WitsNarrator::new(board), &board.view.seen.notebook);
    let near = near_seat(board);
    let settled = board.revealed().filter(|_| board.step == Step::Revealed);
    let tally = |seat, side| {
        let left = notebook.accusations[seat];
        let accusations = t!("wits-accusations-left", left);
        let (name, won) = (narrator.label(seat), notebook.won[seat]);
        let draw = |tag: &str, words| match tag {
            "name" => html! { <span class="name">{words}</span> },
            _ => hidden(words),
        };
        let is_taking = settled.is_some_and(|trick| trick.winner == seat);
        html! {
            <p class={classes!("tally", side, is_taking.then_some("taking"))}>
                {rich_with(&message!("wits-tally", name, won, accusations), draw)}
                <span class="pile">
                    if notebook.sure_winner() == Some(seat) {
                        {Icon::TROPHY.draw()}
                    } else {
                        for at in 0..notebook.majority() {
                            <i class={(at < won).then_some("taken")} />
                        }
                    }
                </span>
                <span class="glasses" title={accusations.clone()}>
                    for _ in 0..left { {Icon::GLASS.draw()} }
                </span>
            </p>
        }
    };
    html! {
        <>
            {tally(near, "near")}
            <p class="count">{narrator.trick()}</p>
            {tally(other(near), "far")}
        </>
    }
}
