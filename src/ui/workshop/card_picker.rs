use yew::prelude::*;

use super::handle::WorkshopHandle;
use crate::deck::CARDS;
use crate::profile::{Draft, DraftCard};
use crate::store::workshop::Action;
use crate::ui::components::{Portrait, select};
use crate::ui::platform::focus;

/// How many portraits are drawn at a time, so that typing stays quick in the largest deck.
const ROW: usize = 24;

/// The deck's cards, to choose one for the form.
pub fn card_picker(state: &WorkshopHandle, draft: &Draft) -> Html {
    let (selected, count) = (state.selected(), draft.cards.len());
    let first = selected / ROW * ROW;
    let groups: Vec<String> = (0..count)
        .step_by(ROW)
        .map(|from| format!("{} to {}", from + 1, count.min(from + ROW)))
        .collect();
    let groups: Vec<&str> = groups.iter().map(String::as_str).collect();
    let add_card = state.editing(|draft, ()| draft.cards.push(DraftCard::default()));
    let select_card = state.on(Action::Select);
    let show_group = select_card.reform(|group: usize| group * ROW);
    let add = select_card.reform(move |_| {
        add_card.emit(());
        focus::move_to(".editor input");
        count
    });
    html! {
        <>
            <div class="line-up">
                for (at, card) in draft.cards.iter().enumerate().skip(first).take(ROW) {
                    <button type="button" aria-label={format!("Edit {}", card.label())}
                        title={card.label().to_owned()} aria-pressed={(at == selected).to_string()}
                        onclick={select_card.reform(move |_| at)}>
                        <Portrait name={card.label().to_owned()}
                            image={card.picture().to_owned()} />
                    </button>
                }
            </div>
            <div class="actions">
                <button type="button" class="button" disabled={count >= *CARDS.end()} onclick={add}>
                    {"Add a detective"}
                </button>
                if count > ROW { {select("Show cards", &groups, first / ROW, show_group)} }
            </div>
        </>
    }
}
