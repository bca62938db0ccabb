use yew::prelude::*;

use super::bench::Bench;
use crate::deck::CARDS;
use crate::profile::{Draft, DraftCard};
use crate::ui::platform::page;
use crate::ui::sleuth::portrait;
use crate::ui::widgets::controls::select;

/// How many portraits are drawn at a time, so that typing stays quick in the largest deck.
const ROW: usize = 24;

/// The deck's cards, to choose one for the form.
pub fn line_up(bench: &Bench, draft: &Draft) -> Html {
    let (selected, count) = (bench.selected(), draft.cards.len());
    let first = selected / ROW * ROW;
    let groups: Vec<String> = (0..count)
        .step_by(ROW)
        .map(|from| format!("{} to {}", from + 1, count.min(from + ROW)))
        .collect();
    let groups: Vec<&str> = groups.iter().map(String::as_str).collect();
    let add = bench.callback(move |bench, _| {
        bench.edit(|draft| draft.cards.push(DraftCard::default()));
        bench.select(count);
        page::focus(".editor input");
    });
    html! {
        <>
            <div class="line-up">
                for (at, card) in draft.cards.iter().enumerate().skip(first).take(ROW) {
                    <button type="button" aria-label={format!("Edit {}", card.label())} title={card.label().to_owned()}
                        aria-pressed={(at == selected).to_string()} onclick={bench.callback(move |bench, _| bench.select(at))}>
                        {portrait(card.label(), card.picture())}
                    </button>
                }
            </div>
            <div class="actions">
                <button type="button" class="button" disabled={count >= *CARDS.end()} onclick={add}>{"Add a detective"}</button>
                if count > ROW { {select("Show cards", &groups, first / ROW, bench.callback(|bench, group: usize| bench.select(group * ROW)))} }
            </div>
        </>
    }
}
