use std::cmp::Ordering;

use yew::prelude::*;

use super::board::glass;
use super::fruit;
use crate::rules::smoothie::{Action, Rank, Smoothie};
use crate::ui::platform::{page, share};
use crate::ui::store::Store;
use crate::ui::widgets::controls::button;
use crate::ui::widgets::{Icon, Share, confetti, heading};

pub fn result(
    store: &Store,
    game: &Smoothie,
    play: Callback<MouseEvent>,
    act: &Callback<Action>,
) -> Html {
    let (score, rank) = (game.score(), Rank::of(game.score()));
    let [first, second] = game.pairs();
    let two_players = game.options().two_players;
    let title = match first.cmp(&second) {
        _ if !two_players => format!("{}!", rank.title),
        Ordering::Equal => "You both win!".to_owned(),
        order => format!("{} wins!", store.settings.name(usize::from(order.is_lt()))),
    };
    html! {
        <div class="screen">
            {confetti()}
            <div class="stack">
                <div class="toast">{fruit(rank.character)}{glass(game)}</div>
                {heading("small", &title)}
            </div>
            <div class="stack">
                if two_players {
                    <p class="score">{format!("{} pairs to {}", first.max(second), first.min(second))}</p>
                } else {
                    <p class="score">{format!("Score {score}")}</p>
                    <p class="hint">{format!("{} moves in {} s. {}", game.moves(), game.seconds(), hint(game))}</p>
                }
                {button("button play", html! { <>{Icon::PLAY.draw()}{"Play again"}</> }, play)}
                <div class="actions">
                    {button("button", html! { <>{Icon::HOME.draw()}<span class="unseen">{"Start screen"}</span></> }, act.reform(|_| Action::Quit))}
                    if !two_players { {send(game, rank)} }
                </div>
            </div>
        </div>
    }
}

fn hint(game: &Smoothie) -> String {
    let Some(next) = Rank::of(game.score()).next() else {
        return "Top rank! Can you beat it?".to_owned();
    };
    // Three lifts a pair is about what a perfect memory needs.
    let forgetful = game.moves() as usize > 3 * game.options().board.pairs();
    let tip = if forgetful {
        "Say each name out loud to remember it."
    } else {
        "Try a little faster."
    };
    format!("{tip} {} is {} away.", next.title, next.from - game.score())
}

/// By the share sheet, or else the mail app. The game itself sends nothing anywhere.
fn send(game: &Smoothie, rank: Rank) -> Html {
    let (score, board) = (game.score(), game.options().board.name());
    let text = format!(
        "I scored {score} in Smoothie Moves ({board} board): {}! {}",
        rank.title,
        page::absolute("/smoothie")
    );
    if share::has_share_sheet() {
        return html! { <Share label="Send my score" {text} /> };
    }
    let href = format!(
        "mailto:?subject=Smoothie%20Moves&body={}",
        urlencoding::encode(&text)
    );
    html! { <a class="button" {href}>{Icon::SEND.draw()}{"Send my score"}</a> }
}
