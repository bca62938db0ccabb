use yew::prelude::*;

use super::Card;
use super::narration::Narrator;
use crate::profile::Settings;
use crate::rules::sleuth::{Action, Opponent, Phase, Scene, Side};
use crate::ui::theme::scoped;

/// The most cards whose edges show under the top one.
const VISIBLE_PILE: usize = 6;

/// One side's pile, with its top card.
pub fn seat(
    scene: &Scene,
    side: Side,
    narrator: &Narrator,
    settings: &Settings,
    act: &Callback<Action>,
) -> Html {
    let calling = scene.phase == Phase::Choosing && scene.notebook.caller() == side;
    let (result, stamp) = match scene.phase {
        Phase::Revealed(round) if round.winner == Some(side) => ("won", "Wins"),
        Phase::Revealed(round) if round.winner.is_none() => ("drew", "Draw"),
        Phase::Revealed(_) => ("lost", ""),
        _ => ("", ""),
    };
    let place = if side == Side::Near { "near" } else { "far" };
    let class = classes!(
        "seat",
        place,
        result,
        calling.then_some("calling"),
        scoped(include_str!("seat.css"))
    );
    let under = scene.notebook.held(side).div_ceil(2).min(VISIBLE_PILE);
    let round = scene.round_number();
    html! {
        <section {class} tabindex="-1" aria-label={format!("{} card", narrator.whose(side))}>
            <div class="pile">
                for depth in (1..=VISIBLE_PILE).rev() { <i style={format!("--depth:{}", depth.min(under))} /> }
            </div>
            // A new key for each round and face makes a new element, which plays its entrance.
            <>
                {match face(scene, side, settings, act) {
                    Some(card) => html! { <div key={round * 2} class="top">{card.draw()}</div> },
                    None => html! { <div key={round * 2 + 1} class="top back" role="img" aria-label="Face down" /> },
                }}
            </>
            {swept_card(scene, side)}
            if scene.on_last_card(side) { <p class="last-card">{"Last card!"}</p> }
            if !stamp.is_empty() { <p class="stamp" aria-hidden="true">{stamp}</p> }
        </section>
    }
}

fn face(scene: &Scene, side: Side, settings: &Settings, act: &Callback<Action>) -> Option<Card> {
    let (id, called, holder) = match (scene.phase, scene.in_hand) {
        (Phase::Revealed(round), _) => {
            let holder = if scene.opponent == Opponent::Friend {
                round.caller
            } else {
                Side::Near
            };
            (round.cards[side], Some(round.attribute), holder)
        }
        (Phase::Called(at), Some((holder, id))) if holder == side => (id, Some(at), holder),
        (_, Some((holder, id))) if holder == side => (id, None, holder),
        _ => return None,
    };
    let mut card = Card {
        called,
        ..Card::of(&scene.deck, id)
    };
    if side != holder {
        return Some(card.blurred());
    }
    card.on_call = Some(act.reform(Action::Call));
    card.enabled = scene.phase == Phase::Choosing;
    card.show_keys = settings.shortcuts;
    if let Some(view) = scene.view().filter(|_| card.enabled && settings.hints) {
        for (at, fact) in card.facts.iter_mut().enumerate() {
            fact.hint = Some(view.chances(at).win_percent());
        }
    }
    Some(card)
}

/// The last round's card on its way to whoever won it. It is only a picture, so play never waits.
fn swept_card(scene: &Scene, side: Side) -> Html {
    let new_round = matches!(
        scene.phase,
        Phase::HandOver | Phase::Choosing | Phase::Thinking
    );
    let Some(round) = scene.rounds.last().filter(|_| new_round) else {
        return Html::default();
    };
    let travel = match round.winner {
        Some(winner) if winner == side => "--travel:0",
        Some(_) => "--travel:1",
        None => "--travel:0.5",
    };
    html! { <div class="swept back" style={travel} /> }
}
