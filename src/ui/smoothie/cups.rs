use stylist::yew::use_style;
use yew::prelude::*;

use super::pictures::{fruit, glass, tumbler};
use super::{announce, players};
use crate::rules::smoothie::{Action, Board, Cup, Phase, Smoothie};
use crate::ui::components::{Icon, heading, icon_button};
use crate::ui::hooks::{flag, use_settling};
use crate::ui::page_state::use_page_state;
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_restart: Callback<MouseEvent>,
    pub on_quit: Callback<MouseEvent>,
}

/// The game in play: the tray of cups, beside the glass and the tallies.
#[component]
pub fn Cups(props: &Props) -> Html {
    let (game, settings) = (use_page_state::<Smoothie>(), use_store().settings.clone());
    let style = use_style(include_str!("cups.css"));
    let act = game.on(|action| action);
    let (long, short) = match game.options().board {
        Board::Easy => (4, 2),
        Board::Standard => (4, 3),
        Board::Hard => (5, 4),
    };
    let waiting = !matches!(game.phase(), Phase::Looking(_));
    let shuffling = (game.phase() == Phase::Shuffling).then_some("shuffling");
    let seconds = game.seconds();
    // One child's late tap must not count as the next child's first tap.
    let settling = use_settling(game.turn());
    html! {
        <div class={style}>
            {heading("visually-hidden", "Smoothie Moves")}
            <div class="counter">
                {glass(&game)}
                <div class="tallies">
                    {tally(Icon::LIFT, "Moves ", game.moves().to_string())}
                    {tally(Icon::CLOCK, "Time ", format!("{}:{:02}", seconds / 60, seconds % 60))}
                </div>
                <div class="keys">
                    {icon_button(Icon::RESTART, "Restart", props.on_restart.clone())}
                    {icon_button(Icon::HOME, "Start screen", props.on_quit.clone())}
                </div>
                if game.options().two_players {
                    <p class="players">
                        for (player, pairs) in game.pairs().into_iter().enumerate() {
                            <span class={classes!((player == game.turn()).then_some("up"))}>
                                {Icon::PERSON.draw()}{players::name(&game, &settings, player)}
                                {": "}<b>{pairs}</b>
                            </span>
                        }
                    </p>
                } else if let Some(name) = players::solo_name(&game) {
                    <p class="players"><span>{Icon::PERSON.draw()}{name}</span></p>
                }
                <p class="nudge">{announce::nudge(&game, &settings)}</p>
            </div>
            <div class="tray" style={format!("--long:{long};--short:{short}")}>
                <div class={classes!("cups", shuffling)} data-settling={flag(settling)}>
                    for (at, state) in game.cups().enumerate() { {cup(at, state, waiting, &act)} }
                </div>
            </div>
        </div>
    }
}

fn tally(icon: Icon, label: &str, value: String) -> Html {
    html! { <p>{icon.draw()}<span class="visually-hidden">{label}</span>{value}</p> }
}

fn cup(at: usize, state: Cup, waiting: bool, act: &Callback<Action>) -> Html {
    let (class, produce, note) = match state {
        Cup::Covered => ("", None, ""),
        Cup::Lifted(produce) => ("lifted", Some(produce), ""),
        Cup::Matched(produce) => ("lifted matched", Some(produce), ", matched"),
    };
    let under = produce.map_or_else(String::new, |produce| format!(": {}{note}", produce.name()));
    // A child's tap often slides, or lands beside a resting thumb, and then fires no click.
    let onpointerup = {
        let act = act.clone();
        move |event: PointerEvent| {
            if event.pointer_type() == "touch" {
                act.emit(Action::Lift(at));
            }
        }
    };
    // Use `aria-disabled`, so that the focus stays on a cup as it lifts.
    html! {
        <button type="button" class={classes!("cup", class)}
            aria-label={format!("Cup {}{under}", at + 1)}
            aria-disabled={(waiting || produce.is_some()).to_string()} data-rapid=""
            data-resting={flag(at == 0)}
            onclick={act.reform(move |_| Action::Lift(at))} {onpointerup}>
            if let Some(produce) = produce { {fruit(produce)} }
            {tumbler()}
        </button>
    }
}
