use yew::prelude::*;

use super::narration::Narrator;
use super::portrait;
use crate::deck::{CardId, Deck};
use crate::rules::sleuth::{Round, Scene, Side};
use crate::ui::store::Store;
use crate::ui::theme::scoped;
use crate::ui::widgets::Modal;
use crate::ui::widgets::controls::{checkbox, table};

/// Everything that has been shown so far: just what Mastermind goes on.
pub fn notebook(scene: &Scene, narrator: &Narrator, store: &Store, on_close: Callback<()>) -> Html {
    let (deck, notebook) = (&scene.deck, &scene.notebook);
    let in_hand = scene.in_hand.map(|(_, card)| card);
    let unseen: Vec<CardId> = notebook
        .unseen()
        .iter()
        .copied()
        .filter(|&card| Some(card) != in_hand)
        .collect();
    let pile = |side| {
        let face_down = notebook.unseen().len() / 2;
        // The card in hand has been seen by its holder, though not yet by the table.
        let top = scene
            .in_hand
            .filter(|&(holder, _)| holder == side && face_down > 0)
            .map(|(_, card)| card);
        let note = match face_down - usize::from(top.is_some()) {
            0 => "In order, from the top.".to_owned(),
            hidden if top.is_some() => {
                format!("The card in hand, then {hidden} unseen, then any others here in order.")
            }
            hidden => format!("{hidden} unseen on top, then any here in order."),
        };
        let cards: Vec<CardId> = top.into_iter().chain(notebook.known(side)).collect();
        section(
            deck,
            &format!("{} pile", narrator.whose(side)),
            &note,
            &cards,
        )
    };
    let rounds = (scene.rounds.iter().enumerate().rev())
        .map(|(index, round)| round_row(deck, narrator, index, round));

    html! {
        <Modal title="Notebook" {on_close}>
            <div class={classes!("stack", scoped(include_str!("notebook.css")))}>
                if !unseen.is_empty() { {section(deck, "Unseen", "Any of these could be on top of the other pile.", &unseen)} }
                {pile(Side::Far)}
                {pile(Side::Near)}
                if !notebook.draw_pile().is_empty() {
                    {section(deck, "Draw pile", "In the order it was laid.", notebook.draw_pile())}
                }
                if let Some(card) = notebook.sitting_out() { {section(deck, "Sitting out", "Not in this game.", &[card])} }
                if !scene.rounds.is_empty() {
                    <h3>{"Rounds so far"}</h3>
                    {table("Rounds so far", &["Round", "Call", narrator.label(Side::Near), narrator.label(Side::Far), "Won by"], rounds.collect())}
                }
                {checkbox("Show the odds on my card (marks the game as assisted)", store.settings.hints, store.setting(|it, on| it.hints = on))}
            </div>
        </Modal>
    }
}

fn section(deck: &Deck, title: &str, note: &str, cards: &[CardId]) -> Html {
    let numbers = |card: CardId| {
        let pairs = deck.attributes().iter().zip(&deck.card(card).values);
        let facts: Vec<String> = pairs
            .map(|(at, value)| format!("{}\u{A0}{value}", at.name))
            .collect();
        facts.join(" · ")
    };
    html! {
        // Focusable, so that the keyboard can scroll a long notebook one section at a time.
        <section aria-label={title.to_owned()} tabindex="0">
            <h3>{title}</h3>
            <p class="quiet">{note}</p>
            <ol>
                for &card in cards {
                    <li>
                        {portrait(&deck.card(card).name, &deck.card(card).image)}
                        <b>{&deck.card(card).name}</b>
                        <span class="quiet">{numbers(card)}</span>
                    </li>
                }
            </ol>
        </section>
    }
}

fn round_row(deck: &Deck, narrator: &Narrator, index: usize, round: &Round) -> Vec<String> {
    let shown = |side| {
        format!(
            "{} {}",
            deck.card(round.cards[side]).name,
            deck.value(round.cards[side], round.attribute)
        )
    };
    vec![
        (index + 1).to_string(),
        deck.attributes()[round.attribute].name.clone(),
        shown(Side::Near),
        shown(Side::Far),
        round
            .winner
            .map_or("Draw", |winner| narrator.label(winner))
            .to_owned(),
    ]
}
