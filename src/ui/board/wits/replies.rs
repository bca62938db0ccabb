use yew::prelude::*;

use super::intent::{Intent, Press, may_accuse};
use super::layout::short_name;
use crate::messages::message;
use crate::store::WitsBoard;
use crate::ui::components::Icon;
use crate::ui::hooks::flag;
use crate::ui::i18n::{partly_hidden, t};

/// The two ways to reply to a call. Each says what it will do, and the likelier one stands out.
pub fn replies(board: &WitsBoard, intent: Intent, on_press: &Callback<Press>) -> Html {
    let Some(answer) = intent.answer(board) else {
        return Html::default();
    };
    let seen = &board.view.seen;
    let name = |card| short_name(&seen.lineup, card);
    let (accuse, terms) = match intent.suspect {
        Some(suspect) => (
            message!("wits-accuse-suspect", card = seen.lineup.name(suspect)),
            name(suspect).to_owned(),
        ),
        None => {
            let left = seen.notebook.accusations[seen.seat];
            (message!("wits-accuse"), t!("wits-accuse-left", left))
        }
    };
    let is_accusing = intent.is_accusing(board);
    // The guided game has no trick to answer.
    let is_answering = !is_accusing && board.view.cue.is_none();
    let is_cued = intent.cued(board) == Some(Press::Accuse);
    html! {
        <div class="replies">
            <button type="button" class={classes!("button", is_answering.then_some("primary"))}
                onclick={on_press.reform(|_| Press::Answer)}>
                {t!("wits-answer")}{" "}<small>{t!("wits-answer-with", card = name(answer))}</small>
            </button>
            if may_accuse(board) {
                <button type="button" class={classes!("button", is_accusing.then_some("primary"))}
                    aria-pressed={intent.suspect.is_none().then(|| intent.naming.to_string())}
                    data-cued={flag(is_cued)} onclick={on_press.reform(|_| Press::Accuse)}>
                    {partly_hidden(&accuse)}{" "}
                    <small aria-hidden={intent.suspect.map(|_| "true")}>
                        if intent.suspect.is_none() { {Icon::GLASS.draw()} }
                        {terms}
                    </small>
                </button>
            }
        </div>
    }
}
