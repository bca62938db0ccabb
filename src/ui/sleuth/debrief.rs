use yew::prelude::*;

use super::narration::Narrator;
use crate::deck::{Chances, Deck};
use crate::rules::sleuth::{Debrief, Review, Scene, Side};
use crate::ui::theme::scoped;
use crate::ui::widgets::controls::{button, figures, table};

/// `replay_from` is given the round at which to take up the same deal again.
pub fn debrief(
    scene: &Scene,
    narrator: &Narrator,
    debriefs: &[(Side, Debrief)],
    replay_from: &Callback<u32>,
) -> Html {
    let turn = debriefs[0].1.turning_point;
    html! {
        <section class={classes!("panel", "stack", scoped(include_str!("debrief.css")))}>
            <h2>{"The debrief"}</h2>
            {chart(scene, narrator, turn)}
            <p>{turning_point(scene, narrator, turn)}</p>
            <div class="actions">
                {button("button", "Replay this deal", replay_from.reform(|_| 1))}
                if turn > 1 { {button("button", format!("Replay from round {turn}"), replay_from.reform(move |_| turn))} }
            </div>
            for (side, debrief) in debriefs { {calls(&scene.deck, &narrator.whose(*side), *side, debrief)} }
            <p class="quiet">
                {"Skill is 100 when every call was the best on what had been shown. \
                  Luck is the rounds won beyond what those calls deserved."}
            </p>
        </section>
    }
}

/// Cards held after each round: the near side's from the floor, the far side's from the ceiling.
fn chart(scene: &Scene, narrator: &Narrator, turn: u32) -> Html {
    let dealt = scene.deck.card_count() / 2;
    let (width, height) = (scene.rounds.len(), dealt * 2);
    let area = |side: Side| {
        let y = |held: usize| {
            if side == Side::Near {
                height - held
            } else {
                held
            }
        };
        let mut points = format!("0,{} 0,{}", y(0), y(dealt));
        for (index, round) in scene.rounds.iter().enumerate() {
            points += &format!(" {},{}", index + 1, y(round.held[side]));
        }
        points + &format!(" {width},{}", y(0))
    };
    let held: Vec<String> = scene
        .rounds
        .iter()
        .map(|round| round.held[Side::Near].to_string())
        .collect();
    let label = format!(
        "{} cards after each round: {}",
        narrator.whose(Side::Near),
        held.join(", ")
    );
    html! {
        <figure>
            <svg viewBox={format!("0 0 {width} {height}")} preserveAspectRatio="none" role="img" aria-label={label}>
                <polygon class="near" points={area(Side::Near)} />
                <polygon class="far" points={area(Side::Far)} />
                <path d={format!("M0 {dealt}H{width}M{turn} 0V{height}")} />
            </svg>
            <figcaption class="quiet">
                {format!(
                    "Cards held over {width} rounds. Below: {}. Above: {}. Between: the draw pile. The upright line is the turning point.",
                    narrator.label(Side::Near),
                    narrator.label(Side::Far)
                )}
            </figcaption>
        </figure>
    }
}

fn turning_point(scene: &Scene, narrator: &Narrator, turn: u32) -> String {
    let Some(round) = scene.rounds.get(turn as usize - 1) else {
        return String::new();
    };
    let name = |side| &scene.deck.card(round.cards[side]).name;
    let attribute = &scene.deck.attributes()[round.attribute].name;
    let event = match round.winner {
        Some(winner) => format!(
            "{} {} beat {}",
            narrator.whose(winner),
            name(winner),
            name(!winner)
        ),
        None => format!("{} drew with {}", name(Side::Near), name(Side::Far)),
    };
    format!("The turning point was round {turn}. {event} on {attribute}.")
}

fn calls(deck: &Deck, whose: &str, side: Side, debrief: &Debrief) -> Html {
    let call = |attribute: usize, chances: Chances| {
        let (name, win) = (&deck.attributes()[attribute].name, chances.win_percent());
        match chances.draw_percent() {
            0 => format!("{name}: {win}% win"),
            draw => format!("{name}: {win}% win, {draw}% draw"),
        }
    };
    let row = |Review {
                   number,
                   round,
                   chances,
                   better,
               }: &Review| {
        vec![
            format!("{number}. {}", deck.card(round.cards[side]).name),
            call(round.attribute, *chances),
            better.map_or_else(
                || "None".to_owned(),
                |(attribute, chances)| call(attribute, chances),
            ),
            round
                .winner
                .map_or("Drew", |winner| if winner == side { "Won" } else { "Lost" })
                .to_owned(),
        ]
    };
    let best = debrief
        .reviews
        .iter()
        .filter(|review| review.better.is_none())
        .count();
    let tenths = (debrief.luck * 10.0).round() as i32;
    let sign = if tenths < 0 { '−' } else { '+' };
    let title = format!("{whose} calls");
    html! {
        <>
            <h3>{&title}</h3>
            {figures(&[
                ("Skill", debrief.skill.map_or_else(|| "–".to_owned(), |skill| skill.to_string())),
                ("Luck", format!("{sign}{}.{}", tenths.abs() / 10, tenths.abs() % 10)),
                ("Best calls", format!("{best} of {}", debrief.reviews.len())),
            ])}
            if !debrief.reviews.is_empty() {
                <details>
                    <summary>{"Call by call"}</summary>
                    {table(&title, &["Round", "Call", "Better", "Result"], debrief.reviews.iter().map(row).collect())}
                </details>
            }
        </>
    }
}
