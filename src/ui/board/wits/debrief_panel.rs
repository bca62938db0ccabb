use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::messages::message;
use crate::rules::sleuth::Seat;
use crate::rules::sleuth::wits::{Card, Game, Lesson, Review, debrief};
use crate::store::WitsBoard;
use crate::ui::components::controls::button;
use crate::ui::components::tables::figures;
use crate::ui::components::{portrait, select};
use crate::ui::i18n::{partly_hidden, rich, t};
use crate::ui::narration::WitsNarrator;
use crate::ui::words::{percent, percentage};

/// How many of a trick's suspects are shown until the player asks for the rest.
const LIKELIEST: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<WitsBoard>,
    pub game: Game,
    /// Receives the trick from which to replay the same deal, if it may be replayed.
    #[prop_or_default]
    pub on_replay: Option<Callback<u32>>,
}

/// The lesson of a finished game, and under that each of its tricks.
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
    let lesson = Lesson::choose(&reviews, seat);
    let out_of = |count: usize, total: usize| t!("wits-out-of", count, total);
    html! {
        <section class={classes!("panel", "stack", style)}>
            <h2>{t!("wits-debrief")}</h2>
            if board.you.is_none() { {select(&t!("wits-whose-choices"), &names, seat.0, choose)} }
            <p class="lesson">
                {lesson.map_or_else(|| t!("wits-lesson-none"), |it| narrator.lesson(it, seat))}
            </p>
            if let Some(on_replay) = &props.on_replay {
                <div class="actions">
                    if let Some(number @ 2..) = lesson.map(|it| it.number) {
                        {button("button", t!("wits-replay-from", number),
                            on_replay.reform(move |_| number))}
                    }
                    {button("button", t!("wits-replay-deal"), on_replay.reform(|_| 1))}
                </div>
            }
            <details class="rest">
                <summary>{t!("wits-trick-by-trick")}</summary>
                <div class="stack">
                    {figures(&[
                        (t!("wits-sound-choices"), out_of(sound, reviews.len())),
                        (t!("wits-right-accusations"), out_of(right, accusations.count())),
                    ])}
                    <ol class="tricks">
                        for (number, review) in (1..).zip(reviews.iter()) {
                            {trick(board, seat, number, review, props.on_replay.as_ref())}
                        }
                    </ol>
                    <p class="quiet">{t!("wits-debrief-explained")}</p>
                </div>
            </details>
        </section>
    }
}

fn trick(
    board: &WitsBoard,
    seat: Seat,
    number: u32,
    review: &Review,
    on_replay: Option<&Callback<u32>>,
) -> Html {
    let (narrator, seen, trick) = (WitsNarrator::new(board), &board.view.seen, review.trick);
    let suspect = |card: Card| {
        let was_it = card == trick.face_down;
        let chance = percentage(percent(review.suspicion.chance(card)));
        let words = message!(
            "wits-suspect-chance",
            card = seen.lineup.name(card),
            chance,
            was_it
        );
        html! {
            <li class={classes!(was_it.then_some("culprit"))}>
                {portrait(seen.lineup.detective(card))}
                <span>{partly_hidden(&words)}</span>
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
        true => t!("wits-call-pointed-to"),
        false => t!("wits-could-have-been"),
    };
    let (who, name) = (narrator.who(trick.winner), narrator.label(trick.winner));
    html! {
        <li class={if trick.winner == seat { "won" } else { "lost" }}>
            <h3>{narrator.call(number, trick)}</h3>
            <p>{t!("wits-took-it", who, name)}{" "}{narrator.account(trick)}</p>
            <p class="quiet">{whose_view}</p>
            {list(first)}
            if !rest.is_empty() {
                <details>
                    <summary>{t!("wits-more-suspects", count = rest.len())}</summary>{list(rest)}
                </details>
            }
            if let Some((better, gain)) = review.better {
                <p class="better">{rich(&narrator.advice(better, gain))}</p>
                if let Some(on_replay) = on_replay.filter(|_| number > 1) {
                    {button("button", t!("wits-replay-from", number),
                        on_replay.reform(move |_| number))}
                }
            }
        </li>
    }
}
