use stylist::yew::use_style;
use yew::prelude::*;

use crate::deck::{CardId, Deck};
use crate::ui::components::controls::{button, checkbox};
use crate::ui::components::{Frame, heading, lowest, portrait, use_listed_deck, use_query};
use crate::ui::platform::{address, document};
use crate::ui::route::Route;
use crate::ui::words::count;

const PER_PAGE: usize = 9;
/// A card's size, in millimetres. A grid of three by three fits both A4 and Letter.
const WIDTH: u32 = 63;
const HEIGHT: u32 = 88;

const RULES: [&str; 4] = [
    "Deal the cards evenly, face down. Look at your top card.",
    "Call one of its numbers. The best number takes every top card, and calls next.",
    "Highest wins, unless a triangle points down. Any number beats n/a.",
    "On a draw, the next winner takes those cards too. Take them all to win.",
];

/// A deck laid out to be printed and cut up.
#[component]
pub fn Print() -> Html {
    let style = use_style(include_str!("print.css"));
    let (backs, rules) = (use_state(|| false), use_state(|| true));
    let query = use_query();
    let found = use_listed_deck(query.deck);
    let deck = match found {
        Ok((deck, _)) => deck,
        Err(why) => return why.page(Route::Print, "Print this site’s deck"),
    };
    let mut cards: Vec<Html> = (0..deck.card_count())
        .map(|card| face(&deck, card))
        .collect();
    cards.extend(rules.then(rules_card));
    let sheets = count(cards.len().div_ceil(PER_PAGE), "sheet");
    let toggle = |label, state: &UseStateHandle<bool>| {
        let setter = state.setter();
        checkbox(label, **state, Callback::from(move |on| setter.set(on)))
    };
    html! {
        <Frame title="Print and play">
            // stylist has no `@page`. The printed pages have their own margins.
            <style>{"@page{margin:0}"}</style>
            <div class={classes!("sheet", "stack", style)}>
                <div class="stack controls">
                    {heading("", "Print and play")}
                    <p>{format!("Nine cards of {WIDTH} × {HEIGHT} mm to a page, on {sheets} of A4 \
                        or Letter. Print at 100%, and cut between the marks.")}</p>
                    <div class="actions">
                        {button("button primary", "Print", (|_| document::print()).into())}
                        {toggle("A rules card", &rules)}
                        {toggle("Backs, for two-sided printing on the long edge", &backs)}
                    </div>
                </div>
                for page in cards.chunks(PER_PAGE) {
                    <div class="paper">{for page.iter().cloned()}{marks()}</div>
                    if *backs {
                        // Laid out right to left, so that each back prints behind its card.
                        <div class="paper backs">{for page.iter().map(|_| back())}</div>
                    }
                }
            </div>
        </Frame>
    }
}

fn face(deck: &Deck, card: CardId) -> Html {
    html! {
        <article class="printed light">
            <h2>{&deck.card(card).name}</h2>
            {portrait(deck.card(card))}
            <dl>
                for (at, attribute) in deck.attributes().iter().enumerate() {
                    <div>
                        <dt>{&attribute.name}</dt>
                        <dd class={lowest(attribute)}>{deck.value_text(card, at)}</dd>
                    </div>
                }
            </dl>
        </article>
    }
}

fn rules_card() -> Html {
    html! {
        <article class="printed rules light">
            <h2>{"How to play"}</h2>
            for rule in RULES { <p>{rule}</p> }
        </article>
    }
}

fn back() -> Html {
    let src = address::asset("brand/card-back.svg");
    html! { <img class="back" {src} alt="" width="500" height="700" /> }
}

/// A crop mark in the margin at each end of each cut.
fn marks() -> Html {
    let (across, down) = (3 * WIDTH, 3 * HEIGHT);
    let ticks = (0..=3).map(|cut| {
        let (x, y) = (cut * WIDTH, cut * HEIGHT);
        format!(
            "M{x} -1v-3M{x} {}v3M-1 {y}h-4M{} {y}h4",
            down + 1,
            across + 1
        )
    });
    html! {
        <svg viewBox={format!("0 0 {across} {down}")} aria-hidden="true">
            <path d={ticks.collect::<String>()} />
        </svg>
    }
}
