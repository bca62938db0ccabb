use yew::prelude::*;

use crate::profile::{Category, Records};
use crate::rules::simon::{Options, Phase, Simon};
use crate::ui::components::controls::button;
use crate::ui::components::tables::score_table;
use crate::ui::components::{Icon, Modal, NameField, confirm, link};
use crate::ui::route::Route;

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
        "On, one mistake ends the game. Off, the sequence is played again, and the game has no \
         end.",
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

pub fn scores(records: &Records, options: Options, on_close: Callback<()>) -> Html {
    html! {
        <Modal key="scores" title="High scores" {on_close}>
            {high_scores(records, options)}
            <div class="actions">{link(Route::Records, "button", "All records")}</div>
        </Modal>
    }
}

pub fn result(
    records: &Records,
    game: &Simon,
    start: Callback<MouseEvent>,
    on_close: Callback<()>,
) -> Html {
    let won = game.phase() == Phase::Won;
    html! {
        <Modal key="result" title={if won { "You win!" } else { "Game over" }} {on_close}>
            <p class={classes!("final", won.then_some("won"))}>
                if won { {Icon::TROPHY.draw()} }
                {format!("Score {}", game.score().unwrap_or(0))}
            </p>
            {button("button primary", "New game", start)}
            {high_scores(records, game.options())}
        </Modal>
    }
}

pub fn restart(on_yes: Callback<MouseEvent>, on_close: Callback<()>) -> Html {
    confirm(
        "Start again from 0?",
        "A score belongs to one mode and speed, so this change begins a new sequence.",
        ["Yes, start again", "Keep playing"],
        on_yes,
        on_close,
    )
}

fn high_scores(records: &Records, options: Options) -> Html {
    let category = Category::simon(options.mode(), options.speed);
    let caption = format!("{}, {}", options.mode().name(), options.speed.name());
    html! {
        <>
            <NameField label="Your name" player=0 />
            <h3>{&caption}</h3>
            {score_table(records, &category, &caption)}
        </>
    }
}
