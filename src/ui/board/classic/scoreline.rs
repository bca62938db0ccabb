use yew::prelude::*;

use super::seats::{colour, near_seat, side};
use crate::messages::message;
use crate::rules::sleuth::{Occupant, Seat, Variant};
use crate::store::ClassicBoard;
use crate::ui::components::rival_face;
use crate::ui::i18n::partly_hidden;
use crate::ui::narration::{ClassicNarrator, to_beat};
use crate::ui::rivals::Rival;

/// Each seat's count of cards and its share of them, and the round. At a larger table the other
/// seats show their own counts.
pub fn scoreline(board: &ClassicBoard) -> Html {
    let (narrator, notebook) = (ClassicNarrator::new(board), &board.view.notebook);
    let (held, near) = (notebook.held(), near_seat(board));
    let who = |seat| match board.seats[seat] {
        Occupant::Person => html! { <span>{narrator.label(seat)}</span> },
        Occupant::Computer(level) => html! {
            <>
                {rival_face(Rival(level))}
                <span>
                    {Rival(level).short_name()}{" "}
                    <span class="level">{Rival(level).level_name()}</span>
                </span>
            </>
        },
    };
    let tally = |seat| {
        html! {
            <p class={classes!("tally", side(board, seat))}>
                {who(seat)}{" "}{in_hand(held[seat])}
            </p>
        }
    };
    let share = |seat: Seat| format!("--share:calc({} / {})", held[seat], notebook.dealt());
    html! {
        <div class="scoreline">
            if held.count() == 2 {
                for seat in held.seats_from(near) {
                    {tally(seat)}
                    <i class={side(board, seat)} style={share(seat)} />
                }
            } else {
                {tally(near)}
                <div class="shares">
                    for seat in held.seats_from(near) {
                        <u style={colour(seat).to_owned() + &share(seat)} />
                    }
                </div>
            }
            <p class="round">{narrator.round()}</p>
            if let Some(score) = board.to_beat {
                <p class="to-beat">{to_beat(Variant::Classic, score)}</p>
            }
        </div>
    }
}

/// A seat's count of cards. Only a screen reader is told what it counts.
pub fn in_hand(cards: usize) -> Html {
    partly_hidden(&message!("classic-in-hand", cards))
}
