use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::rules::sleuth::Seat;
use crate::rules::sleuth::wits::{Card, Game, Review, debrief};
use crate::store::WitsBoard;
use crate::ui::components::controls::button;
use crate::ui::components::tables::figures;
use crate::ui::components::{portrait, select};
use crate::ui::narration::WitsNarrator;
use crate::ui::words::percent;

/// How many of a trick's suspects are shown until the player asks for the rest.
const LIKELIEST: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<WitsBoard>,
    pub game: Game,
    /// Receives the trick from which to replay the same deal.
    pub on_replay: Callback<u32>,
}

/// Each trick of a finished game.
#[component]
pub fn DebriefPanel(props: &Props) -> Html {
    let board = &props.board;
    let style = use_style(include_str!("debrief_panel.css"));
    let chosen = use_state(|| Seat::FIRST);
    let seat = board.you.unwrap_or(*chosen);
    let reviews = use_memo((board.id, seat), |_| debrief(&props.game, seat));
    let narrator = WitsNarrator::new(board);
    let names = [Seat(0), Seat(1)].map(|seat| narrator.label(seat));
    let choose = Callback::from(move |at| chosen.set(Seat(at)));
    let accusations = (reviews.iter().map(|it| it.trick))
        .filter(|trick| trick.caller != seat && trick.accused.is_some());
    let right = accusations.clone().filter(|it| it.is_unmasking()).count();
    let sound = reviews.iter().filter(|it| it.better.is_none()).count();
    html! {
        <section class={classes!("panel", "stack", style)}>
            <h2>{"The debrief"}</h2>
            if board.you.is_none() { {select("Whose choices", &names, seat.0, choose)} }
            {figures(&[
                ("Sound choices", format!("{sound} of {}", reviews.len())),
                ("Right accusations", format!("{right} of {}", accusations.count())),
            ])}
            if let Some(rival) = narrator.rival() { <p>{rival.habit()}</p> }
            <ol class="tricks">
                for (number, review) in (1..).zip(reviews.iter()) {
                    {trick(board, seat, number, review, &props.on_replay)}
                }
            </ol>
            <div class="actions">
                {button("button", "Replay this deal", props.on_replay.reform(|_| 1))}
            </div>
            <p class="quiet">
                {"The face-down card is ringed. Each choice is judged on what you could know \
                  then, by playing it out in many deals that fit."}
            </p>
        </section>
    }
}

fn trick(
    board: &WitsBoard,
    seat: Seat,
    number: u32,
    review: &Review,
    on_replay: &Callback<u32>,
) -> Html {
    let (narrator, seen, trick) = (WitsNarrator::new(board), &board.view.seen, review.trick);
    let suspect = |card: Card| {
        let was_it = card == trick.face_down;
        html! {
            <li class={classes!(was_it.then_some("culprit"))}>
                {portrait(seen.lineup.detective(card))}
                <span>
                    {seen.lineup.name(card)}{" "}
                    <b>{format!("{}%", percent(review.suspicion.chance(card)))}</b>
                    if was_it { <span class="visually-hidden">{", the face-down card"}</span> }
                </span>
            </li>
        }
    };
    let ranked = review.suspicion.ranked().into_iter().enumerate();
    let (first, rest): (Vec<_>, Vec<_>) =
        ranked.partition(|&(at, card)| at < LIKELIEST || card == trick.face_down);
    let list = |cards: Vec<(usize, Card)>| {
        html! { <ul class="suspects">for (_, card) in cards { {suspect(card)} }</ul> }
    };
    let whose_view = match trick.caller == seat {
        true => "Who your call pointed to",
        false => "Who it could have been",
    };
    html! {
        <li class={if trick.winner == seat { "won" } else { "lost" }}>
            <h3>{format!("{number}. {}", narrator.call(trick))}</h3>
            <p>{narrator.label(trick.winner)}{" took it. "}{narrator.account(trick)}</p>
            <p class="quiet">{whose_view}</p>
            {list(first)}
            if !rest.is_empty() {
                <details><summary>{format!("{} more", rest.len())}</summary>{list(rest)}</details>
            }
            if let Some((better, gain)) = review.better {
                <p class="better">
                    <b>{"Better: "}</b>
                    {format!("{}, worth {:+.1} tricks.", narrator.advice(better), f64::from(gain))}
                </p>
                if number > 1 {
                    {button("button", format!("Replay from trick {number}"),
                        on_replay.reform(move |_| number))}
                }
            }
        </li>
    }
}
