use std::cmp::Ordering;

use yew::prelude::*;

use super::blender::Blender;
use super::pictures::fruit;
use super::players::{NextPlayers, name, solo_name};
use crate::profile::{Category, Records};
use crate::rules::smoothie::{Action, Award, Smoothie};
use crate::store::State;
use crate::ui::components::controls::button;
use crate::ui::components::{Confetti, Icon, ScoreName, Share, heading};
use crate::ui::platform::{address, share};
use crate::ui::route::{Address, Route};

pub fn result(
    store: &State,
    game: &Smoothie,
    play: Callback<MouseEvent>,
    act: &Callback<Action>,
) -> Html {
    let (score, award) = (game.score(), Award::of(game.score()));
    let [first, second] = game.pairs();
    let two_players = game.options().two_players;
    let title = match first.cmp(&second) {
        _ if !two_players => format!("{}!", award.title),
        Ordering::Equal => "You both win!".to_owned(),
        order => format!(
            "{} wins!",
            name(game, &store.settings, usize::from(order.is_lt()))
        ),
    };
    let home = html! {
        <>{Icon::HOME.draw()}<span class="visually-hidden">{"Start screen"}</span></>
    };
    html! {
        <div class="screen result">
            <Confetti />
            <div class="stack">
                if let Some(drink) = game.drink() {
                    <Blender key={game.id()} {drink} found={game.found().collect::<Vec<_>>()} />
                }
                <div class="toast">
                    if !two_players { {fruit(award.character)} }
                    {heading("small", &title)}
                </div>
            </div>
            <div class="stack">
                if two_players {
                    <p class="score">
                        {format!("{} pairs to {}", first.max(second), first.min(second))}
                    </p>
                } else {
                    <div class="score">
                        {scorer(&store.records, game)}<p>{format!("Score {score}")}</p>
                    </div>
                    <p class="hint">
                        {format!("{} moves in {} s. {}", game.moves(), game.seconds(), hint(game))}
                    </p>
                    <NextPlayers />
                }
                {button("button play", html! { <>{Icon::PLAY.draw()}{"Play again"}</> }, play)}
                <div class="actions">
                    {button("button", home, act.reform(|_| Action::Quit))}
                    if !two_players { {send(game, award)} }
                </div>
            </div>
        </div>
    }
}

/// Who made the score. The name can be corrected here if the score is on the leaderboard.
fn scorer(records: &Records, game: &Smoothie) -> Html {
    let category = Category::smoothie(game.options().board);
    html! {
        if let Some(line) = records.scores().line(&category, game.id()) {
            <ScoreName key={line.id} line={line.clone()} />
        } else if let Some(name) = solo_name(game) {
            <p class="scorer">{name}</p>
        }
    }
}

fn hint(game: &Smoothie) -> String {
    let Some(next) = Award::of(game.score()).next() else {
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

/// Shares the score through the share sheet, or else the mail app. The game itself sends nothing.
fn send(game: &Smoothie, award: Award) -> Html {
    let (score, board) = (game.score(), game.options().board.name());
    let text = format!(
        "I scored {score} in Smoothie Moves ({board} board): {}! {}",
        award.title,
        address::absolute(&Address::from(Route::Smoothie).path())
    );
    if share::has_share_sheet() {
        return html! { <Share label="Send my score" {text} /> };
    }
    let href = share::mail_link("Smoothie Moves", &text);
    html! { <a class="button" {href}>{Icon::SEND.draw()}{"Send my score"}</a> }
}
