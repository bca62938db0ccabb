use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::pile::result_for;
use super::seats::{colour, direction, near_seat};
use crate::profile::Step;
use crate::rules::sleuth::Seat;
use crate::rules::sleuth::classic::Round;
use crate::store::ClassicBoard;
use crate::ui::components::{Fact, PlayedCard, attribute_heading};
use crate::ui::i18n::t;
use crate::ui::narration::ClassicNarrator;
use crate::ui::words::card_value;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<ClassicBoard>,
}

/// A place for each seat's card. The cards arrive with the call and turn at the reveal. They leave
/// as the next round opens, so play never waits for them.
#[component]
pub fn Places(Props { board }: &Props) -> Html {
    let style = use_style(include_str!("places.css"));
    let (deck, called) = (&board.view.deck, board.called());
    let narrator = ClassicNarrator::new(board);
    let last = (board.view.rounds.last()).filter(|_| board.step != Step::Called);
    let leaving = last.filter(|_| called.is_none());
    let seats = board.seats.seats_from(near_seat(board));
    let seats: Vec<Seat> = seats.filter(|&seat| !board.is_out(seat)).collect();
    let best = best_two(board, seats.clone(), last);

    let place = |seat: Seat| {
        let (card, (result, _)) = (board.face_up(seat), result_for(board, seat));
        let content = match leaving {
            Some(round) => {
                let to = round.winner.map(|winner| direction(board, winner));
                let class = classes!("taken", to.is_none().then_some("drawn"));
                html! {
                    <div key="taken" {class} style={to}>
                        <PlayedCard {deck} card={round.cards[seat]} />
                    </div>
                }
            }
            None if called.is_some() => html! {
                <div key="laid" class={classes!("laid", result)} style={direction(board, seat)}
                    data-gain={last.and_then(|round| gain(round, seat))}>
                    <PlayedCard {deck} {card} attribute={called} {result} />
                </div>
            },
            None => Html::default(),
        };
        html! {
            <div class={classes!("spot", (!best.contains(&seat)).then_some("extra"))}
                style={colour(seat)} data-name={narrator.label(seat).to_owned()}>
                <>{content}</>
            </div>
        }
    };
    let between = match board.revealed().map(|round| round.winner) {
        Some(None) => "=".to_owned(),
        _ => t!("classic-versus"),
    };
    let attribute = called.map(|at| &deck.attributes()[at]);
    let wordy = attribute.is_some_and(|it| Fact::width(&it.name) > 12);
    let class = classes!(
        "places",
        (seats.len() > 2).then_some("many"),
        has_long_numbers(board).then_some("rows"),
        wordy.then_some("long-label"),
        style
    );
    html! {
        <div {class} aria-hidden={called.is_none().then_some("true")}>
            <p class="attribute">{attribute.map(attribute_heading)}</p>
            {" "}
            <div class="spots">
                for &seat in &seats {
                    {place(seat)}
                    if seats.len() == 2 && seat == seats[0] {
                        <span class="between">{" "}{&between}</span>
                    }
                    {" "}
                }
            </div>
        </div>
    }
}

/// The seats whose cards a small screen has room for.
fn best_two(board: &ClassicBoard, mut seats: Vec<Seat>, round: Option<&Round>) -> Vec<Seat> {
    let beaten_by = |&seat: &Seat| {
        let (round, deck) = (round?, &board.view.deck);
        let (card, others) = (round.cards[seat]?, round.shown().map(|(_, card)| card));
        Some(deck.chances(card, round.attribute, others).losses)
    };
    while seats.len() > 2 {
        let worst = seats.iter().copied().max_by_key(beaten_by);
        seats.retain(|&seat| Some(seat) != worst);
    }
    seats
}

/// "+3", if this seat's pile grew by three cards.
fn gain(round: &Round, seat: Seat) -> Option<String> {
    let number = round.shown().count() - 1 + round.bonus;
    (round.winner == Some(seat)).then(|| t!("classic-plus", number))
}

/// Whether the called numbers are too wide to go under a picture. The deck's first card stands in
/// for those that are face down.
fn has_long_numbers(board: &ClassicBoard) -> bool {
    let face_up = board.seats.seats().filter_map(|seat| board.face_up(seat));
    let is_long = |card, at| Fact::width(&card_value(&board.view.deck, card, at)) > 5;
    (board.called()).is_some_and(|at| face_up.chain([0]).any(|card| is_long(card, at)))
}
