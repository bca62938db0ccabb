use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::pile::result_for;
use super::scoreline::in_hand;
use super::seats::colour;
use super::side_card::SideCard;
use crate::profile::Step;
use crate::rules::sleuth::Seat;
use crate::store::ClassicBoard;
use crate::ui::components::{CardFace, Fact, lowest, occupant_face, portrait};
use crate::ui::i18n::t;
use crate::ui::narration::ClassicNarrator;
use crate::ui::words::card_value;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<ClassicBoard>,
    pub seat: Seat,
}

/// One of several opponents. Its card shows the called number or, between people, all of them.
#[component]
pub fn SideSeat(Props { board, seat }: &Props) -> Html {
    let style = use_style(include_str!("side_seat.css"));
    let (seat, narrator) = (*seat, ClassicNarrator::new(board));
    let (deck, notebook) = (&board.view.deck, &board.view.notebook);
    let (result, stamp) = result_for(board, seat);
    let is_calling =
        matches!(board.step, Step::Thinking | Step::Called) && notebook.caller() == seat;
    let last_card = board.warns_of_last_card(seat);
    let top = match (board.face_up(seat).zip(board.called()), board.seats[seat]) {
        (Some((card, called)), _) if board.shows_whole_cards() => html! {
            <SideCard key="whole" face={CardFace::of(deck, card)} {called} />
        },
        (Some((card, at)), _) => {
            let (attribute, value) = (&deck.attributes()[at], card_value(deck, card, at));
            let long = (value.len() > 4).then_some("long");
            html! {
                <div key="up" class="up">
                    {portrait(deck.card(card))}
                    <p class="name">{&deck.card(card).name}</p>
                    <p class="number">
                        <span>{&attribute.name}</span>{" "}
                        <b class={classes!(lowest(attribute), long)}>{Fact::unbroken(&value)}</b>
                    </p>
                </div>
            }
        }
        _ if board.is_out(seat) => html! { <p key="out" class="out">{t!("classic-out")}</p> },
        (None, occupant) => html! {
            <div key="down" class="down" role="img" aria-label={t!("classic-face-down")}>
                {occupant_face(occupant, narrator.label(seat))}
            </div>
        },
    };
    let class = classes!("side-seat", result, is_calling.then_some("calling"), style);
    html! {
        <section {class} style={colour(seat)} aria-label={narrator.card_label(seat)}>
            <p class="plate">
                <span>{narrator.label(seat)}</span>{" "}{in_hand(notebook.held()[seat])}
            </p>
            <div class="place">
                <>{top}</>
                if last_card { <p class="mark last">{t!("classic-last-card")}</p> }
                if let Some(stamp) = stamp { <p class="mark" aria-hidden="true">{stamp}</p> }
            </div>
        </section>
    }
}
