use yew::prelude::*;

use crate::profile::Table;
use crate::rules::simon::{Options, Phase, Simon};
use crate::ui::route::{Route, link};
use crate::ui::store::Store;
use crate::ui::widgets::controls::button;
use crate::ui::widgets::{Icon, Modal, name_field, score_table};

const GUIDE: [(&str, &str); 7] = [
    (
        "The objective",
        "Watch and listen to the sequence, then repeat it. Each round adds a step.",
    ),
    ("How to win", "Complete twenty sequences with Strict on."),
    (
        "The pads",
        "Green triangle, red circle, yellow star and blue square. Their keys are Q, W, A and S.",
    ),
    (
        "Start and the counter",
        "Start begins a new sequence at any time. The counter shows the sequences completed.",
    ),
    (
        "Strict",
        "On, one mistake ends the game. Off, the sequence is played again, and the game has no end.",
    ),
    ("Endless", "A strict game goes on past twenty."),
    (
        "Speed",
        "How fast the sequence plays. Each mode and speed has its own high scores.",
    ),
];

pub fn info(on_close: Callback<()>) -> Html {
    html! {
        <Modal key="info" title="Game Info" {on_close}>
            <dl>for (term, meaning) in GUIDE { <dt>{term}</dt><dd>{meaning}</dd> }</dl>
            <div class="actions">{link(Route::Games, "button", "More games")}</div>
        </Modal>
    }
}

pub fn scores(store: &Store, options: Options, on_close: Callback<()>) -> Html {
    html! {
        <Modal key="scores" title="High scores" {on_close}>
            {high_scores(store, options)}
            <div class="actions">{link(Route::Records, "button", "All records")}</div>
        </Modal>
    }
}

pub fn result(
    store: &Store,
    game: &Simon,
    start: Callback<MouseEvent>,
    on_close: Callback<()>,
) -> Html {
    let won = game.phase() == Phase::Won;
    html! {
        <Modal key="result" title={if won { "You win!" } else { "Game over" }} {on_close}>
            <p class={classes!("final", won.then_some("won"))}>{won.then(|| Icon::TROPHY.draw())}{format!("Score {}", game.score().unwrap_or(0))}</p>
            {button("button primary", "New game", start)}
            {high_scores(store, game.options())}
        </Modal>
    }
}

fn high_scores(store: &Store, options: Options) -> Html {
    let caption = format!("{}, {}", options.mode().name(), options.speed.name());
    html! {
        <>
            {name_field(store, "Your name", 0)}
            <h3>{&caption}</h3>
            {score_table(&store.records, &Table::simon(options.mode(), options.speed), &caption)}
        </>
    }
}
