use yew::prelude::*;

use super::{fruit, tumbler, voice};
use crate::profile::Settings;
use crate::rules::smoothie::{Action, Board, Cup, Phase, Smoothie};
use crate::ui::theme::scoped;
use crate::ui::widgets::{Icon, heading, icon_button};

pub fn board(
    game: &Smoothie,
    settings: &Settings,
    restart: Callback<MouseEvent>,
    act: &Callback<Action>,
) -> Html {
    let (long, short) = match game.options().board {
        Board::Easy => (4, 2),
        Board::Standard => (4, 3),
        Board::Hard => (5, 4),
    };
    let waiting = !matches!(game.phase(), Phase::Looking(_));
    let seconds = game.seconds();
    html! {
        <div class={scoped(include_str!("board.css"))}>
            {heading("unseen", "Smoothie Moves")}
            <div class="counter">
                {glass(game)}
                <div class="tallies">
                    <p>{Icon::LIFT.draw()}<span class="unseen">{"Moves "}</span>{game.moves()}</p>
                    <p>{Icon::CLOCK.draw()}<span class="unseen">{"Time "}</span>{format!("{}:{:02}", seconds / 60, seconds % 60)}</p>
                </div>
                <div class="keys">
                    {icon_button(Icon::RESTART, "Restart", restart)}
                    {icon_button(Icon::HOME, "Start screen", act.reform(|_| Action::Quit))}
                </div>
                if game.options().two_players {
                    <p class="players">
                        for (player, pairs) in game.pairs().into_iter().enumerate() {
                            <span class={classes!((player == game.turn()).then_some("up"))}>
                                {Icon::PERSON.draw()}{settings.name(player)}{": "}<b>{pairs}</b>
                            </span>
                        }
                    </p>
                }
                <p class="nudge">{voice::nudge(game, settings)}</p>
            </div>
            <div class="tray" style={format!("--long:{long};--short:{short}")}>
                <div class={classes!("cups", (game.phase() == Phase::Shuffling).then_some("shuffling"))}>
                    for (at, state) in game.cups().enumerate() { {cup(at, state, waiting, act)} }
                </div>
            </div>
        </div>
    }
}

fn cup(at: usize, state: Cup, waiting: bool, act: &Callback<Action>) -> Html {
    let (class, produce, note) = match state {
        Cup::Covered => ("", None, ""),
        Cup::Lifted(produce) => ("lifted", Some(produce), ""),
        Cup::Matched(produce) => ("lifted matched", Some(produce), ", matched"),
    };
    let under = produce.map_or_else(String::new, |produce| format!(": {}{note}", produce.name()));
    // A small finger slides as it taps, or taps beside a resting thumb; neither makes a click.
    let onpointerup = {
        let act = act.clone();
        move |event: PointerEvent| {
            if event.pointer_type() == "touch" {
                act.emit(Action::Lift(at));
            }
        }
    };
    // `aria-disabled`, so that the focus stays on a cup as it lifts.
    html! {
        <button type="button" class={classes!("cup", class)} aria-label={format!("Cup {}{under}", at + 1)}
            aria-disabled={(waiting || produce.is_some()).to_string()} data-rapid=""
            onclick={act.reform(move |_| Action::Lift(at))} {onpointerup}>
            if let Some(produce) = produce { {fruit(produce)} }
            {tumbler()}
        </button>
    }
}

/// It fills with the colour of each pair found.
pub fn glass(game: &Smoothie) -> Html {
    let (found, pairs) = (game.found().count(), game.options().board.pairs());
    html! {
        <div class="glass" role="img" aria-label={format!("{found} of {pairs} pairs found")} style={format!("--pairs:{pairs}")}>
            <div>for produce in game.found() { <i style={format!("background:{}", produce.colour())} /> }</div>
        </div>
    }
}
