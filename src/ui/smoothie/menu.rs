use yew::prelude::*;

use super::{fruit, tumbler};
use crate::profile::Table;
use crate::rules::smoothie::{Action, Board, Options, Produce};
use crate::ui::store::Store;
use crate::ui::widgets::controls::button;
use crate::ui::widgets::{Icon, heading};

/// The start screen. Each choice has a picture, for a child who cannot read it.
pub fn menu(
    store: &Store,
    options: &Options,
    play: Callback<MouseEvent>,
    act: &Callback<Action>,
    choose: Callback<MouseEvent>,
) -> Html {
    let toggle = |pressed: bool, next: Options, content: Html| {
        html! {
            <button type="button" class="button choice" aria-pressed={pressed.to_string()}
                onclick={act.reform(move |_| Action::Configure(next.clone()))}>{content}</button>
        }
    };
    let size = |board: Board| {
        let cups =
            html! { <span class="sample">for _ in 0..=board as usize { {tumbler()} }</span> };
        toggle(
            options.board == board,
            Options {
                board,
                ..options.clone()
            },
            html! { <>{cups}{board.name()}</> },
        )
    };
    let two_players = Options {
        two_players: !options.two_players,
        ..options.clone()
    };
    let table = Table::smoothie(options.board);
    let best = store.records.scores(&table).next();
    html! {
        <div class="screen">
            <div class="stack">
                {heading("", "Smoothie Moves")}
                <div class="parade">for produce in Produce::ALL.into_iter().take(6) { {fruit(produce)} }</div>
                {button("button play", html! { <>{Icon::PLAY.draw()}{"Play"}</> }, play)}
            </div>
            <div class="stack">
                <div class="choices" role="group" aria-label="Board">{for Board::ALL.map(size)}</div>
                <div class="choices">
                    {button("button choice", html! { <><span class="sample">{fruit(Produce::Strawberry)}{fruit(Produce::Broccoli)}</span>{"Fruit and veg"}</> }, choose)}
                    {toggle(options.two_players, two_players, html! { <><span class="sample">{Icon::PERSON.draw()}{Icon::PERSON.draw()}</span>{"Two players"}</> })}
                </div>
                <p>{best.map_or_else(|| "Find the pairs. Fill the glass!".to_owned(), |best| format!("Best score: {}", best.points))}</p>
            </div>
        </div>
    }
}
