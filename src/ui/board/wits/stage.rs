use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::common::{near_seat, value_text};
use super::intent::Intent;
use crate::profile::Step;
use crate::rules::sleuth::Seat;
use crate::rules::sleuth::wits::{Lineup, Trick, other};
use crate::store::WitsBoard;
use crate::ui::components::{Fact, PlayedCard};
use crate::ui::i18n::t;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<WitsBoard>,
    pub intent: Intent,
}

/// Where the two cards meet. Each comes from its owner's side, and both leave for the winner's.
#[component]
pub fn Stage(Props { board, intent }: &Props) -> Html {
    let style = use_style(include_str!("stage.css"));
    let (seen, near) = (&board.view.seen, near_seat(board));
    let (deck, suspect) = (
        seen.lineup.deck(),
        intent.suspect.map(|it| seen.lineup.id(it)),
    );
    let trick = board.revealed().filter(|_| suspect.is_none());
    // A new key makes a new element, which starts its animation.
    let slot = |seat: Seat| {
        let is_down = match seat == seen.notebook.caller {
            true => seen.notebook.called.is_some(),
            false => board.view.reply.is_some(),
        };
        match (trick, suspect.filter(|_| seat != seen.seat)) {
            (Some(trick), _) => face_up(&seen.lineup, trick, seat),
            (_, Some(card)) => html! {
                <div key={format!("suspect {card}")} class="slot laid">
                    <PlayedCard {deck} {card} />
                </div>
            },
            _ if is_down => html! {
                <div key={format!("down {} {}", seat.0, seen.tricks.len())} class="slot laid"
                    role="img" aria-label={t!("wits-face-down")}><PlayedCard {deck} /></div>
            },
            _ => html! { <div key={format!("gap {}", seat.0)} class="slot gap" /> },
        }
    };
    let taken = trick.map(|it| {
        if it.winner == near {
            "to-near"
        } else {
            "to-far"
        }
    });
    let is_past = trick.is_some() && board.step != Step::Revealed;
    html! {
        <div class={classes!("meeting", taken, is_past.then_some("past"), style)}>
            <div class="pair">{for [near, other(near)].map(slot)}</div>
        </div>
    }
}

fn face_up(lineup: &Lineup, trick: Trick, seat: Seat) -> Html {
    let (deck, card) = (lineup.deck(), lineup.id(trick.card_of(seat)));
    let result = match seat == trick.winner {
        // An accuser wins by the accusation, not with the card that they give up.
        true => (!trick.is_unmasking()).then_some("won"),
        false => Some("lost"),
    };
    // The words beside the cards give the numbers too, and have room for long ones.
    let fits = |card| Fact::width(&value_text(lineup, card, trick.attribute)) <= 3;
    let has_numbers = trick.accused.is_none() && fits(trick.face_down) && fits(trick.reply);
    html! {
        <div key={card} class="slot turned" aria-hidden="true">
            <PlayedCard {deck} {card} {result} attribute={has_numbers.then_some(trick.attribute)} />
        </div>
    }
}
