use yew::prelude::*;

use super::player::{self, NextPlayer};
use crate::profile::{Category, Records};
use crate::rules::simon::{Options, Phase, Simon};
use crate::ui::components::controls::button;
use crate::ui::components::tables::score_table;
use crate::ui::components::{Icon, Modal, confirm, link};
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
        "Start begins a new sequence. The counter shows the sequences completed.",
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

pub fn scores(records: &Records, game: &Simon, on_close: Callback<()>) -> Html {
    html! {
        <Modal key="scores" title="High scores" {on_close}>
            {high_scores(records, game.options())}
            <div class="actions">{link(Route::Records.at("simon"), "button", "All records")}</div>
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
                if let Some(name) = player::name(records, game) { <small>{name}{" "}</small> }
                {format!("Score {}", game.score().unwrap_or(0))}
            </p>
            <NextPlayer />
            {button("button primary", "New game", start)}
            {high_scores(records, game.options())}
        </Modal>
    }
}

/// Asks before a change of options, or a new game if `next` is `None`, resets the score.
pub fn give_up(
    records: &Records,
    game: &Simon,
    next: Option<Options>,
    on_yes: Callback<MouseEvent>,
    on_close: Callback<()>,
) -> Html {
    let again = |why| ("Start again from 0?", why, "Yes, start again");
    let (title, why, yes) = match next {
        None if player::line(records, game).is_some() => {
            again("This game ends here, and keeps its place among the high scores.")
        }
        None => again("This game ends here."),
        Some(next) if game.would_restart(next) => {
            again("A score belongs to one mode and speed, so this change begins a new sequence.")
        }
        Some(_) => (
            "Turn Strict off?",
            "The sequence goes on as a Relaxed game, and cannot become a strict one again.",
            "Yes, turn it off",
        ),
    };
    let restarts = next.is_none_or(|next| game.would_restart(next));
    let warning = html! { <><p>{why}</p>if restarts { <NextPlayer /> }</> };
    confirm(title, warning, [yes, "Keep playing"], on_yes, on_close)
}

fn high_scores(records: &Records, options: Options) -> Html {
    let caption = format!("{}, {}", options.mode().name(), options.speed.name());
    let category = Category::simon(options.mode(), options.speed);
    html! { <><h3>{&caption}</h3>{score_table(records, &category, &caption)}</> }
}
