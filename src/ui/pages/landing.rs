use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::profile::SavedGame;
use crate::rules::sleuth::{Length, Opponent};
use crate::store::Deal;
use crate::store::sleuth::{Action, Sleuth};
use crate::ui::components::controls::button;
use crate::ui::components::{
    Card, CardFace, Frame, LevelButtons, Modal, NameField, confirm, fresh_deal, heading, link,
    use_go,
};
use crate::ui::hooks::use_dialog;
use crate::ui::platform::clock;
use crate::ui::route::Route;
use crate::ui::sheet;
use crate::ui::store::{use_game, use_store};

const QUICK_ROUNDS: u32 = Length::Quick.round_limit();

type NewGame = (Opponent, Length);

#[derive(Clone, Copy)]
enum Dialog {
    Saved,
    Quick,
    TwoPlayers,
    /// Asks before this new game takes the place of the one with this id.
    Abandon(u64, NewGame),
}

#[component]
pub fn Landing() -> Html {
    let (sleuth, store, go) = (use_game::<Sleuth>(), use_store(), use_go());
    let style = use_style(sheet!("pages/landing.css"));
    let dialog = use_dialog();
    let games: Vec<_> = sleuth
        .games
        .regular()
        .filter(|it| it.in_progress())
        .collect();

    let deal = go.reform(|(opponent, length)| fresh_deal(opponent, length, None));
    let start = match games.first() {
        None => deal.clone(),
        Some(game) => {
            let (dialog, id) = (dialog.clone(), game.id);
            Callback::from(move |new_game| dialog.open(Dialog::Abandon(id, new_game)))
        }
    };
    let resume = |game: &&Rc<SavedGame>| {
        let deal = Deal::of(game);
        let onclick = go.reform(move |_| deal.clone().into());
        button(
            "button primary",
            format!("Resume {}", describe(game)),
            onclick,
        )
    };
    let daily = match store.records.days.streak(clock::today()) {
        0 | 1 => "Daily Case".to_owned(),
        days => format!("Daily Case · {days}-day streak"),
    };
    let modal = dialog.current().and_then(|open| match open {
        Dialog::Saved => Some(html! {
            <Modal title="Open cases" on_close={dialog.closer()}>
                {for games.iter().map(resume)}
            </Modal>
        }),
        Dialog::Quick => Some(quick_game(&start, dialog.closer())),
        Dialog::TwoPlayers => Some(two_players(&start, dialog.closer())),
        Dialog::Abandon(id, new_game) => {
            let (abandon, deal) = (sleuth.on(move |()| Action::Abandon { id }), deal.clone());
            let on_yes = Callback::from(move |_| {
                abandon.emit(());
                deal.emit(new_game);
            });
            Some(ask_to_abandon(
                sleuth.games.get(id)?,
                on_yes,
                dialog.closer(),
            ))
        }
    });

    html! {
        <Frame title="">
            <div class={style}>
                <div class="hand" aria-hidden="true">
                    for card in (0..sleuth.deck.card_count()).take(3).rev() {
                        <div><Card face={CardFace::of(&sleuth.deck, card)} /></div>
                    }
                </div>
                <div class="pitch">
                    {heading("", "The card game of great detectives")}
                    <p>{"Call your best number. Take their card. \
                        Leave your rival without a clue."}</p>
                </div>
                <div class="ways">
                    if let [latest, others @ ..] = games.as_slice() {
                        <div class="row">
                            {resume(latest)}
                            if !others.is_empty() {
                                {button("button", format!("{} more", others.len()),
                                    dialog.opener(Dialog::Saved))}
                            }
                        </div>
                    }
                    <LevelButtons on_choose={start.reform(|opponent| (opponent, Length::Full))} />
                    <div class="row">
                        {link(Route::Daily, "button", daily)}
                        {button("button", "Quick case", dialog.opener(Dialog::Quick))}
                        {button("button", "Two players", dialog.opener(Dialog::TwoPlayers))}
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
            {modal}
        </Frame>
    }
}

fn describe(saved: &SavedGame) -> String {
    let opponent = saved.game().setup().opponent();
    format!("{}, round {}", opponent.name(), saved.round_number())
}

fn quick_game(start: &Callback<NewGame>, on_close: Callback<()>) -> Html {
    html! {
        <Modal key="quick" title="Quick case" {on_close}>
            <p>{format!("The larger pile after {QUICK_ROUNDS} rounds wins.")}</p>
            <LevelButtons on_choose={start.reform(|opponent| (opponent, Length::Quick))} />
        </Modal>
    }
}

fn two_players(start: &Callback<NewGame>, on_close: Callback<()>) -> Html {
    let deal = |length| start.reform(move |_| (Opponent::Friend, length));
    html! {
        <Modal key="two" title="Two players" {on_close}>
            <p>{"Share this device. A toss decides who calls first."}</p>
            <NameField label="First player" player=0 />
            <NameField label="Second player" player=1 />
            <div class="actions">
                {button("button primary", "Toss and deal", deal(Length::Full))}
                {button("button", format!("Just {QUICK_ROUNDS} rounds"), deal(Length::Quick))}
            </div>
        </Modal>
    }
}

fn ask_to_abandon(game: &SavedGame, on_yes: Callback<MouseEvent>, on_close: Callback<()>) -> Html {
    let game = describe(game);
    confirm(
        "Abandon your case?",
        &format!("You have a game in progress: {game}. A new one takes its place."),
        ["Abandon it", "Keep it"],
        on_yes,
        on_close,
    )
}
