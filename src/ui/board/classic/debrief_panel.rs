use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::debrief_chart::chart;
use crate::deck::{Chances, Deck};
use crate::rules::sleuth::Seat;
use crate::rules::sleuth::classic::{Debrief, PlayerView, Review};
use crate::store::ClassicBoard;
use crate::ui::components::controls::button;
use crate::ui::components::tables::{figures, table};
use crate::ui::narration::ClassicNarrator;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<ClassicBoard>,
    /// One for each person who played.
    pub debriefs: Vec<Debrief>,
    /// Receives the round from which to replay the same deal.
    pub on_replay: Callback<u32>,
}

#[component]
pub fn DebriefPanel(props: &Props) -> Html {
    let style = use_style(include_str!("debrief_panel.css"));
    let narrator = ClassicNarrator::new(&props.board);
    let view = &props.board.view;
    let turn = props.debriefs.first().map_or(1, |it| it.turning_point);
    let from = props.debriefs.iter().filter_map(Debrief::best_chance).max();
    let replay =
        |label: String, round| button("button", label, props.on_replay.reform(move |_| round));
    html! {
        <section class={classes!("panel", "stack", style)}>
            <h2>{"The debrief"}</h2>
            {chart(view, &narrator, turn)}
            <p>{turning_point(view, &narrator, turn)}</p>
            <div class="actions">
                {replay("Replay this deal".to_owned(), 1)}
                if let Some(from) = from {
                    {replay(format!("Replay from round {from}"), from)}
                }
            </div>
            for debrief in &props.debriefs { {calls(&view.deck, &narrator, debrief)} }
            <p class="quiet">
                {"Skill is 100 when every call was the best on what had been shown. \
                  Luck is the rounds won beyond what those calls deserved."}
            </p>
        </section>
    }
}

fn turning_point(view: &PlayerView, narrator: &ClassicNarrator, turn: u32) -> Option<String> {
    let round = view.rounds.get(turn as usize - 1)?;
    let mut names: Vec<String> = (round.cards.seats_from(round.winner.unwrap_or(Seat::FIRST)))
        .filter_map(|seat| Some(view.deck.card_name(round.cards[seat]?)))
        .collect();
    let (first, rest) = (names.remove(0), names.join(" and "));
    let result = match round.winner {
        Some(winner) => format!("{} {first} beat {rest}", narrator.whose(winner)),
        None if names.len() > 1 => "The best cards drew".to_owned(),
        None => format!("{first} drew with {rest}"),
    };
    let attribute = view.deck.attribute_label(round.attribute);
    Some(format!(
        "The turning point was round {turn}. {result} on {attribute}."
    ))
}

fn calls(deck: &Deck, narrator: &ClassicNarrator, debrief: &Debrief) -> Html {
    let call = |(attribute, chances): (usize, Chances)| {
        let (name, win) = (deck.attribute_name(attribute), chances.win_percent());
        match chances.draw_percent() {
            0 => format!("{name}: {win}% win"),
            draw => format!("{name}: {win}% win, {draw}% draw"),
        }
    };
    let row = |review: &Review| {
        let result = match review.round.winner {
            Some(winner) if winner == debrief.seat => "won",
            Some(_) => "lost",
            None => "drew",
        };
        vec![
            format!(
                "{}. {} {result}",
                review.number,
                deck.card_name(review.card)
            ),
            call((review.round.attribute, review.chances)),
            review.better.map_or_else(|| "None".to_owned(), call),
        ]
    };
    let reviews = &debrief.reviews;
    let best = reviews.iter().filter(|it| it.better.is_none()).count();
    let title = format!("{} calls", narrator.whose(debrief.seat));
    let columns = ["Round", "Call", "Better"];
    // Adding zero turns a rounded −0.0 into +0.0.
    let luck = (debrief.luck * 10.0).round() / 10.0 + 0.0;
    html! {
        <>
            <h3>{&title}</h3>
            {figures(&[
                ("Skill", debrief.skill.map_or_else(|| "–".to_owned(), |skill| skill.to_string())),
                ("Luck", format!("{luck:+.1}").replace('-', "−")),
                ("Best calls", format!("{best} of {}", reviews.len())),
            ])}
            if !reviews.is_empty() {
                <details>
                    <summary>{"Call by call"}</summary>
                    {table(&title, &columns, reviews.iter().map(row).collect())}
                </details>
            }
        </>
    }
}
