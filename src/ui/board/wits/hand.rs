use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::common::value_text;
use super::intent::{Intent, Press};
use super::layout::Layout;
use crate::messages::message;
use crate::profile::Step;
use crate::rules::sleuth::wits::{self, Lineup, Suspicion};
use crate::store::WitsBoard;
use crate::ui::components::{Card, CardFace, Fact, lowest, portrait};
use crate::ui::components::{controls::button, hint};
use crate::ui::hooks::flag;
use crate::ui::i18n::{hidden, t};
use crate::ui::narration::WitsNarrator;
use crate::ui::store::use_store;
use crate::ui::words::{percent, percentage};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<WitsBoard>,
    pub intent: Intent,
    /// With hints on, which card may be the face-down one.
    pub suspicion: Option<Suspicion>,
    pub layout: Rc<Layout>,
    pub on_press: Callback<Press>,
    /// Called when the next player asks to see their cards, on a shared device.
    pub on_reveal: Callback<MouseEvent>,
}

/// The player's cards. One is always selected, and on their call its numbers are buttons.
#[component]
pub fn Hand(props: &Props) -> Html {
    let (style, store) = (use_style(include_str!("hand.css")), use_store());
    let (board, seen) = (&*props.board, &props.board.view.seen);
    let (lineup, called) = (&seen.lineup, board.replying_to());
    let narrator = WitsNarrator::new(board);
    let (selected, cued) = (props.intent.selected(board), props.intent.cued(board));
    // With long words only the selected card is shown whole, under a tab for each.
    let (is_tabbed, is_gallery) = (props.layout.is_wordy, props.layout.is_gallery);

    let whole = |card: wits::Card| {
        let can_call = board.is_calling() && selected == Some(card);
        let face = face(board, card, can_call && board.has_hints(&store.settings));
        let on_call = can_call.then(|| props.on_press.reform(Press::Call));
        let cued_row = match cued {
            Some(Press::Call(at)) if can_call => Some((at + 1).to_string()),
            _ => None,
        };
        html! {
            <div class="whole" role={can_call.then_some("group")} data-cued-row={cued_row}
                aria-label={can_call.then(|| t!("wits-calls"))}
                aria-hidden={(!can_call).then_some("true")}>
                <Card {face} {called} {on_call} enabled=true
                    show_keys={can_call && store.settings.shortcuts} />
            </div>
        }
    };
    let held = |card: wits::Card| {
        let is_selected = selected == Some(card);
        let chance = (props.suspicion.zip(called))
            .map(|(suspicion, at)| suspicion.chance_to_beat(seen.position(), card, at))
            .map(|chance| percentage(percent(chance)));
        html! {
            <div key={card} class={classes!("held", is_selected.then_some("selected"))}
                data-cued={flag(cued == Some(Press::Card(card)))}>
                <button type="button" class="pick" aria-pressed={is_selected.to_string()}
                    onclick={props.on_press.reform(move |_| Press::Card(card))}>
                    {hidden(narrator.card(card))}
                    if is_tabbed { {tab(lineup, card, called, is_gallery)} }
                    if is_selected && props.intent.is_accusing(board) {
                        <span class="mark">{" "}{t!("wits-give-up")}</span>
                    } else {
                        {chance.map(|chance| hint(message!("wits-hint-answer", chance)))}
                    }
                </button>
                if !is_tabbed { {whole(card)} }
            </div>
        }
    };
    let (who, name) = (narrator.who(seen.seat), narrator.label(seen.seat));
    let class = classes!(
        "hand",
        if is_tabbed { "tabbed" } else { "fanned" },
        is_gallery.then_some("gallery"),
        board.is_calling().then_some("calling"),
        called.map(|_| "replying"),
        style
    );
    html! {
        <section {class} aria-label={t!("wits-hand", who, name)} tabindex="-1"
            data-resting={flag(matches!(board.step, Step::Choosing | Step::HandOver))}>
            if board.step == Step::HandOver {
                {button("button reveal-card", t!("wits-show-hand", name), props.on_reveal.clone())}
            } else {
                <div class="cards">{for seen.hand.iter().map(held)}</div>
                {selected.filter(|_| is_tabbed).map(whole)}
            }
        </section>
    }
}

/// With `hints`, each number has its chance of holding against one of the suspects.
fn face(board: &WitsBoard, card: wits::Card, hints: bool) -> CardFace {
    let (lineup, suspects) = (
        &board.view.seen.lineup,
        board.view.seen.position().suspects(),
    );
    let (deck, id) = (lineup.deck(), lineup.id(card));
    let mut face = CardFace::of(deck, id);
    for (at, fact) in face.facts.iter_mut().enumerate() {
        let others = suspects.iter().map(|card| lineup.id(card));
        fact.hint = hints.then(|| deck.chances(id, at, others).holding_percent());
    }
    face
}

/// A card's name, and its number for the attribute that has been called.
fn tab(lineup: &Lineup, card: wits::Card, called: Option<usize>, has_picture: bool) -> Html {
    html! {
        <div class="tab" aria-hidden="true">
            if has_picture { {portrait(lineup.detective(card))} }
            <p class="title">{&lineup.detective(card).name}</p>
            if let Some(at) = called {
                <b class={lowest(&lineup.deck().attributes()[at])}>
                    {Fact::unbroken(&value_text(lineup, card, at))}
                </b>
            }
        </div>
    }
}
