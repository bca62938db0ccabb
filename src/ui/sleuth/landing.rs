use yew::prelude::*;

use super::levels::level_buttons;
use super::{Card, Deal};
use crate::profile::{Case, Cases};
use crate::rules::sleuth::{Opponent, QUICK_ROUNDS};
use crate::ui::hooks::use_choice;
use crate::ui::platform::clock;
use crate::ui::route::{Route, link, use_go};
use crate::ui::store::{Store, use_store};
use crate::ui::theme::scoped;
use crate::ui::widgets::controls::button;
use crate::ui::widgets::{Frame, Modal, confirm, heading, name_field};

/// An opponent, and whether the case is a quick one.
type Kind = (Opponent, bool);

#[derive(Clone, Copy)]
enum Dialog {
    Saved,
    Quick,
    TwoPlayers,
    Abandon(Kind),
}

#[component]
pub fn Landing() -> Html {
    let (store, go) = (use_store(), use_go());
    let dialog = use_choice::<Dialog>();
    let cases = use_memo((), |()| store.load::<Cases>());
    let current = cases.in_progress().next();
    let others = cases.in_progress().skip(1).count();

    let deal = go.reform(|(opponent, quick): Kind| Deal::fresh(opponent, quick, None).address());
    let start = match current {
        None => deal.clone(),
        Some(_) => {
            let dialog = dialog.clone();
            Callback::from(move |kind| dialog.set(Some(Dialog::Abandon(kind))))
        }
    };
    let resume = |case: &Case| {
        let address = Deal::of(case).address();
        button(
            "button primary",
            format!("Resume {}", describe(case)),
            go.reform(move |_| address.clone()),
        )
    };
    let deck = &store.site.deck;
    let daily = match store.records.days.streak(clock::today()) {
        0 | 1 => "Daily Case".to_owned(),
        days => format!("Daily Case · {days}-day streak"),
    };

    html! {
        <Frame title="">
            <div class={scoped(include_str!("landing.css"))}>
                <div class="hand" aria-hidden="true">
                    for card in (0..deck.card_count()).take(3).rev() { <div>{Card::of(deck, card).draw()}</div> }
                </div>
                <div class="pitch">
                    {heading("", "The card game of great detectives")}
                    <p>{"Call your best number. Take their card. Leave your rival without a clue."}</p>
                </div>
                <div class="ways">
                    if let Some(case) = current {
                        <div class="row">
                            {resume(case)}
                            if others > 0 { {button("button", format!("{others} more"), dialog.choose(Dialog::Saved))} }
                        </div>
                    }
                    {level_buttons(&start.reform(|opponent| (opponent, false)))}
                    <div class="row">
                        {link(Route::Daily, "button", daily)}
                        {button("button", "Quick case", dialog.choose(Dialog::Quick))}
                        {button("button", "Two players", dialog.choose(Dialog::TwoPlayers))}
                    </div>
                    <nav aria-label="More">
                        {link(Route::HowToPlay, "", "How to Play")}
                        {link(Route::Detectives, "", "Detectives")}
                        {link(Route::Records, "", "Records")}
                        {link(Route::Workshop, "", "Workshop")}
                        {link(Route::Games, "", "More games")}
                    </nav>
                </div>
            </div>
            {match (dialog.get(), current) {
                (Some(Dialog::Saved), _) => html! {
                    <Modal title="Open cases" on_close={dialog.clear()}>{for cases.in_progress().map(resume)}</Modal>
                },
                (Some(Dialog::Quick), _) => quick_case(&start, dialog.clear()),
                (Some(Dialog::TwoPlayers), _) => two_players(&store, &start, dialog.clear()),
                (Some(Dialog::Abandon(kind)), Some(case)) => abandon(&store, case, deal.reform(move |()| kind), dialog.clear()),
                _ => Html::default(),
            }}
        </Frame>
    }
}

fn describe(case: &Case) -> String {
    format!(
        "{}, round {}",
        case.game.setup().opponent.name(),
        case.game.scene().round_number()
    )
}

fn quick_case(start: &Callback<Kind>, on_close: Callback<()>) -> Html {
    html! {
        <Modal key="quick" title="Quick case" {on_close}>
            <p>{format!("The larger pile after {QUICK_ROUNDS} rounds wins.")}</p>
            {level_buttons(&start.reform(|opponent| (opponent, true)))}
        </Modal>
    }
}

fn two_players(store: &Store, start: &Callback<Kind>, on_close: Callback<()>) -> Html {
    html! {
        <Modal key="two" title="Two players" {on_close}>
            <p>{"Share this device. A toss decides who calls first."}</p>
            {name_field(store, "First player", 0)}
            {name_field(store, "Second player", 1)}
            <div class="actions">
                {button("button primary", "Toss and deal", start.reform(|_| (Opponent::Friend, false)))}
                {button("button", format!("Just {QUICK_ROUNDS} rounds"), start.reform(|_| (Opponent::Friend, true)))}
            </div>
        </Modal>
    }
}

fn abandon(store: &Store, case: &Case, deal: Callback<()>, on_close: Callback<()>) -> Html {
    let (store, id) = (store.clone(), case.id);
    confirm(
        "Abandon your case?",
        &format!(
            "You have a game in progress: {}. A new one takes its place.",
            describe(case)
        ),
        ["Abandon it", "Keep it"],
        deal.reform(move |_| _ = store.edit(|cases: &mut Cases| cases.abandon(id))),
        on_close,
    )
}
