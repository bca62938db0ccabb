use yew::prelude::*;

use crate::rules::sleuth::{BySeat, DealSize, Length, Occupant, Opponent, Variant};
use crate::store::{Deal, UnfinishedGame};
use crate::ui::components::controls::button;
use crate::ui::components::{LevelButtons, Modal, confirm, link, player_names};
use crate::ui::route::Route;
use crate::ui::store::Store;

const QUICK_ROUNDS: u32 = Length::Quick.round_limit();

pub type NewGame = (BySeat<Occupant>, Size);

#[derive(Clone, Copy)]
pub enum Size {
    Usual,
    Lasting(Length),
    WholeDeck,
}

impl Size {
    const QUICK: Self = Self::Lasting(Length::Quick);

    pub fn of(self, usual: Deal) -> Deal {
        match self {
            Self::Usual => usual,
            Self::Lasting(length) => usual.lasting(length),
            Self::WholeDeck => usual.dealing(DealSize::All),
        }
    }
}

pub fn describe(game: &UnfinishedGame) -> String {
    let (opponent, round) = (game.seats.name(), game.round);
    match (game.variant, game.kind.day()) {
        (Variant::Classic, None) => format!("{opponent}, round {round}"),
        (Variant::Classic, Some(day)) => format!("{day}, round {round}"),
        (Variant::Wits, None) => format!("Wits: {opponent}, trick {round}"),
        (Variant::Wits, Some(day)) => format!("{day}, trick {round}"),
    }
}

/// `ways` are the other ways to play, each with its name.
pub fn more(ways: [(&'static str, Callback<MouseEvent>); 4], on_close: Callback<()>) -> Html {
    html! {
        <Modal key="more" title="More ways to play" {on_close}>
            <div class="more">
                for (name, onclick) in ways { {button("button", name, onclick)} }
                {link(Route::Online, "button needs-server", "Play online")}
                {link(Route::Calendar, "button", "Past cases")}
            </div>
        </Modal>
    }
}

pub fn quick_game(start: &Callback<NewGame>, on_close: Callback<()>) -> Html {
    html! {
        <Modal key="quick" title="Quick case" {on_close}>
            <p>{format!("The classic game. The larger pile after {QUICK_ROUNDS} rounds wins.")}</p>
            <LevelButtons on_choose={start.reform(|seats| (seats, Size::QUICK))} />
        </Modal>
    }
}

pub fn whole_deck(cards: usize, start: &Callback<NewGame>, on_close: Callback<()>) -> Html {
    html! {
        <Modal key="whole" title="The whole deck" {on_close}>
            <p>{format!("The classic game with all {cards} cards, where a usual game deals \
                sixteen at most. The more there are, the longer it takes.")}</p>
            <LevelButtons on_choose={start.reform(|seats| (seats, Size::WholeDeck))} />
        </Modal>
    }
}

/// `starts` has a callback that starts each variant.
pub fn two_players(store: &Store, starts: [Callback<NewGame>; 2], on_close: Callback<()>) -> Html {
    let ([classic, wits], seats) = (starts, Opponent::Friend.seats());
    let quick = classic.reform(move |_| (seats, Size::QUICK));
    let buttons = html! {
        <>
            <button type="submit" class="button primary">{"Toss and deal"}</button>
            {button("button", format!("Just {QUICK_ROUNDS} rounds"), quick)}
            {button("button", Variant::Wits.name(), wits.reform(move |_| (seats, Size::Usual)))}
        </>
    };
    html! {
        <Modal key="two" title="Two players" {on_close}>
            <p>{"Either game, on this device. A toss decides who opens the classic one."}</p>
            {player_names(store, classic.reform(move |()| (seats, Size::Usual)), buttons)}
        </Modal>
    }
}

pub fn ask_to_abandon(
    game: &UnfinishedGame,
    replacing: bool,
    on_yes: Callback<MouseEvent>,
    on_close: Callback<()>,
) -> Html {
    let fate = match replacing {
        true => "A new one takes its place",
        false => "It cannot be brought back",
    };
    confirm(
        "Abandon your case?",
        format!("You have a game in progress: {}. {fate}.", describe(game)),
        ["Abandon it", "Keep it"],
        on_yes,
        on_close,
    )
}
