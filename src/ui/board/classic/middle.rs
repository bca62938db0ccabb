use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::places::Places;
use super::seats::{direction, side};
use crate::profile::Step;
use crate::store::ClassicBoard;
use crate::ui::components::Fact;
use crate::ui::i18n::t;
use crate::ui::narration::ClassicNarrator;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<ClassicBoard>,
}

/// The cloth in the middle of the table: the cards that are played, and what is happening in
/// words. Screen readers get those words from the announcer instead.
#[component]
pub fn Middle(Props { board }: &Props) -> Html {
    let style = use_style(include_str!("middle.css"));
    let narrator = ClassicNarrator::new(board);
    let result = board.revealed().map(|round| round.winner);
    let mood = match result {
        Some(Some(winner)) if board.is_good_news(winner) => "good",
        Some(Some(_)) => "bad",
        Some(None) => "drawn",
        None if matches!(board.step, Step::Choosing | Step::HandOver) => "prompt",
        None => "",
    };
    let (headline, aside) = (narrator.headline(), narrator.aside());
    html! {
        <div class={classes!("middle", mood, style)}>
            <Places {board} />
            // The key makes new text a new element, which avoids a layout shift.
            <>
                <div key={headline.clone()} class="words">
                    <p class="headline">{&headline}</p>
                    if aside.is_empty() {
                        // Each line is shown for half of the deal.
                        <p class="loading">
                            <span>{t!("classic-dealing-first")}</span>
                            <span>{t!("classic-dealing-second")}</span>
                        </p>
                    } else {
                        <p class="aside">{Fact::unbroken(&aside)}</p>
                    }
                </div>
            </>
            if let Some(seat) = result.flatten() {
                <span class={classes!("pointer", side(board, seat))}
                    style={direction(board, seat)} />
            }
        </div>
    }
}
