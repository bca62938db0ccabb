use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::seats::side;
use crate::profile::Step;
use crate::rules::sleuth::{Occupant, Seat};
use crate::store::ClassicBoard;
use crate::ui::components::controls::button;
use crate::ui::components::{Person, Speaker};
use crate::ui::hooks::{flag, use_settling};
use crate::ui::i18n::t;
use crate::ui::narration::ClassicNarrator;
use crate::ui::rivals::{Remark, Rival};

/// The most cards whose edges show under the top one.
const VISIBLE_PILE: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<ClassicBoard>,
    pub seat: Seat,
    /// Called when the seat's player asks to see the top card, on a shared device.
    pub on_reveal: Callback<MouseEvent>,
    /// The top card, for when it is face up.
    pub children: Html,
}

/// One seat's pile, with its top card.
#[component]
pub fn Pile(props: &Props) -> Html {
    let style = use_style(include_str!("pile.css"));
    let (board, seat) = (&*props.board, props.seat);
    let on_reveal = props.on_reveal.clone();
    let narrator = ClassicNarrator::new(board);
    let (result, stamp) = result_for(board, seat);
    let (is_awaited, shared) = (board.awaits(seat), board.you.is_none());
    // The numbers appear exactly where the button that reveals the card was.
    let turned_up = shared && is_awaited && board.step == Step::Choosing;
    let settling = use_settling(turned_up) && turned_up;
    let last_card = board.warns_of_last_card(seat);
    let (who, name) = narrator.person(seat);
    let under = board.view.notebook.held()[seat]
        .div_ceil(2)
        .min(VISIBLE_PILE);
    let (out, face_down) = (board.is_out(seat), board.face_up(seat).is_none());
    // Each card reuses the same element, so alternating the class restarts its entrance animation.
    let parity = ["even", "odd"][board.round_number as usize % 2];
    let top = if out {
        html! { <p key="out" class="top empty">{t!("classic-out-of-cards")}</p> }
    } else if face_down {
        let label = t!("classic-face-down");
        html! { <div key="down" class="top back" role="img" aria-label={label} /> }
    } else {
        html! { <div key="up" class={classes!("top", parity)}>{props.children.clone()}</div> }
    };
    let class = classes!(
        "seat",
        side(board, seat),
        result,
        out.then_some("out"),
        (!face_down).then_some("face-up"),
        style
    );
    html! {
        <section {class} tabindex="-1" aria-label={narrator.card_label(seat)}
            data-resting={flag(is_awaited)} data-settling={flag(settling)}>
            <div class="pile">
                for depth in (1..=VISIBLE_PILE).rev() {
                    <i style={format!("--depth:{}", depth.min(under))} />
                }
            </div>
            <>{top}</>
            {match board.seats[seat] {
                Occupant::Computer(level) => html! {
                    <Speaker rival={Rival(level)} line={remark(board, seat, Rival(level))} />
                },
                Occupant::Person if board.you.is_some_and(|you| you != seat) => html! {
                    <Person name={name.to_owned()} note={t!("classic-your-opponent")} />
                },
                Occupant::Person => Html::default(),
            }}
            if is_awaited && board.step == Step::HandOver {
                {button("button reveal-card", t!("classic-show-card", who, name), on_reveal)}
            }
            if last_card { <p class="last-card">{t!("classic-last-card")}</p> }
            if let Some(stamp) = stamp { <p class="stamp" aria-hidden="true">{stamp}</p> }
        </section>
    }
}

/// The class and the stamp for a seat whose card has been revealed.
pub fn result_for(board: &ClassicBoard, seat: Seat) -> (Option<&'static str>, Option<String>) {
    let Some((round, card)) = board.revealed().zip(board.face_up(seat)) else {
        return (None, None);
    };
    let beats_it = |(_, other)| {
        board
            .view
            .deck
            .compare(other, card, round.attribute)
            .is_gt()
    };
    match round.winner {
        _ if round.shown().any(beats_it) => (Some("lost"), None),
        Some(_) => (Some("won"), Some(t!("classic-stamp-wins"))),
        None => (Some("drew"), Some(t!("classic-stamp-draw"))),
    }
}

/// This seat's rival's remark about the last round that had a winner.
fn remark(board: &ClassicBoard, seat: Seat, rival: Rival) -> Option<String> {
    let rounds = board.view.rounds.iter();
    let mut moments = vec![Remark::Greeting];
    moments.extend(rounds.filter_map(|round| match round.winner? == seat {
        true => Some(Remark::WonRound),
        false => Some(Remark::LostRound),
    }));
    rival.latest_line(&moments, board.id)
}
