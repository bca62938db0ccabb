//! `/workshop`: making decks without git.

mod attributes;
mod balance;
mod bench;
mod editor;
mod import;
mod line_up;
mod verdict;

use std::rc::Rc;

use yew::prelude::*;

use super::platform::Browser;
use super::theme::scoped;
use super::widgets::controls::{button, select, text_input};
use super::widgets::{Frame, heading};
use crate::profile::{Draft, Removal, sweep_pictures};
use bench::{Bench, use_bench};
use editor::Editor;
use import::Import;
use verdict::Verdict;

#[component]
pub fn WorkshopPage() -> Html {
    let bench = use_bench();
    // Only on arrival: until the player leaves, an undo may want a picture back.
    use_effect_with((), |()| sweep_pictures(&Browser));
    let standard = bench.store.site.deck.clone();
    let copy_label = format!("Start from the {}", standard.card_count());
    let copy = bench.callback(move |bench, _| {
        bench.add(Draft {
            title: "My detectives".to_owned(),
            ..Draft::from(standard.roster())
        });
    });

    html! {
        <Frame title="Workshop">
            <div class={classes!("sheet", "stack", scoped(include_str!("workshop.css")))} data-deliberate="">
                {heading("", "The Workshop")}
                <p>{"Add a detective, or make a deck of anything at all. Drafts are kept in this browser as you type."}</p>
                <div class="actions">
                    {button("button primary", copy_label, copy)}
                    {button("button", "Start from nothing", bench.callback(|bench, _| bench.add(Draft::blank())))}
                </div>
                <Import bench={bench.clone()} />
                if let Some((id, draft)) = bench.workshop.on_bench() {
                    {deck_details(&bench, *id, draft)}
                    <section class="panel stack">
                        <h2>{"Detectives"}</h2>
                        {line_up::line_up(&bench, draft)}
                        <Editor bench={bench.clone()} />
                    </section>
                    <Verdict draft={Rc::new(draft.clone())} />
                }
                <div class="undo" role="status">
                    if let Some(removed) = bench.last_removed() {
                        <p>{format!("Removed {removed}.")}</p>
                        {button("button", "Undo", bench.callback(|bench, _| bench.undo()))}
                    }
                </div>
            </div>
        </Frame>
    }
}

fn deck_details(bench: &Bench, id: u64, draft: &Draft) -> Html {
    let drafts = &bench.workshop.drafts;
    let titles: Vec<&str> = drafts.iter().map(|(_, draft)| draft.name()).collect();
    let open = drafts
        .iter()
        .position(|(other, _)| *other == id)
        .unwrap_or(0);
    html! {
        <section class="panel stack">
            <h2>{"The deck"}</h2>
            <div class="fields">
                {select("Open deck", &titles, open, bench.callback(Bench::open))}
                {text_input("Title", &draft.title, bench.editing(|draft, title| draft.title = title))}
            </div>
            {attributes::attributes(bench, draft)}
            <div class="actions">
                {button("button", "Delete this deck", bench.callback(|bench, _| bench.remove(Removal::Deck)))}
            </div>
        </section>
    }
}
