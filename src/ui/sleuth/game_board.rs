use yew::prelude::*;

use super::draw_pile::draw_pile;
use super::message::message;
use super::narration::Narrator;
use super::notebook::notebook;
use super::seat::seat;
use super::stats_modal::stats_modal;
use crate::rules::sleuth::{Action, Phase, QUICK_ROUNDS, Scene, Side};
use crate::ui::hooks::{use_choice, use_shortcuts};
use crate::ui::platform::page;
use crate::ui::store::use_store;
use crate::ui::theme::scoped;
use crate::ui::widgets::{Icon, heading, icon_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    /// What the game is called, such as its level.
    pub name: String,
    pub assisted: bool,
    pub act: Callback<Action>,
}

#[derive(Clone, Copy)]
enum Dialog {
    Stats,
    Notebook,
}

#[component]
pub fn GameBoard(props: &Props) -> Html {
    let Props {
        scene,
        name,
        assisted,
        act,
    } = props;
    let store = use_store();
    let dialog = use_choice::<Dialog>();
    let narrator = Narrator::new(scene, &store.settings);
    let choosing = scene.phase == Phase::Choosing;

    let call = act.clone();
    use_shortcuts(
        "12345678",
        Callback::from(move |key: char| {
            if let Some(number @ 1..) = key.to_digit(10) {
                call.emit(Action::Call(number as usize - 1));
            }
        }),
    );
    // The focus rests on the card, not on an attribute, so that an Enter meant for Continue
    // cannot make a call.
    use_effect_with(choosing, |&choosing| {
        let next = if choosing {
            ".seat.calling"
        } else {
            ".continue"
        };
        page::follow_focus("body, :disabled, .seat", next);
    });

    html! {
        <div class={scoped(include_str!("game_board.css"))}>
            {heading("unseen", &format!("Sleuth: {name}"))}
            {scoreline(scene, &narrator)}
            for side in Side::BOTH { {seat(scene, side, &narrator, &store.settings, act)} }
            <div class="middle">
                {message(scene, &narrator)}
                <div class="controls">
                    {draw_pile(&scene.deck, scene.notebook.draw_pile())}
                    <button type="button" class="button primary continue" disabled={choosing}
                        onclick={act.reform(|_| Action::Continue)}>{"Continue"}</button>
                    <div class="papers">
                        {icon_button(Icon::STATS, "Game stats", dialog.choose(Dialog::Stats))}
                        {icon_button(Icon::NOTEBOOK, "Notebook", dialog.choose(Dialog::Notebook))}
                    </div>
                </div>
            </div>
            {match dialog.get() {
                Some(Dialog::Stats) => stats_modal(scene, &narrator, *assisted, dialog.clear()),
                Some(Dialog::Notebook) => notebook(scene, &narrator, &store, dialog.clear()),
                None => Html::default(),
            }}
        </div>
    }
}

fn scoreline(scene: &Scene, narrator: &Narrator) -> Html {
    let held = |side| scene.notebook.held(side);
    let in_play = held(Side::Near) + held(Side::Far) + scene.notebook.draw_pile().len();
    let round = match scene.quick {
        true => format!("Round {} of {QUICK_ROUNDS}", scene.round_number()),
        false => format!("Round {}", scene.round_number()),
    };
    html! {
        <div class="scoreline">
            for (side, class) in [(Side::Near, "near"), (Side::Far, "far")] {
                <p class={classes!("tally", class)}>
                    <span>{narrator.label(side)}</span>{" "}<b>{held(side)}</b>
                    <span class="unseen">{" in hand"}</span>
                </p>
                <i {class} style={format!("--share:calc({} / {in_play})", held(side))} />
            }
            <p class="round">{round}</p>
        </div>
    }
}
