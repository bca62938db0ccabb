use std::cmp::Ordering;

use yew::prelude::*;

use super::blender::Blender;
use super::names::rank_name;
use super::pictures::fruit;
use super::players::{NextPlayers, name, solo_name};
use crate::profile::{Category, Records};
use crate::rules::smoothie::{Action, Award, Smoothie};
use crate::store::State;
use crate::ui::components::controls::button;
use crate::ui::components::{Confetti, Icon, ScoreName, Share, board_title, heading};
use crate::ui::i18n::t;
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
        _ if !two_players => t!("smoothie-rank-earned", rank = rank_name(award)),
        Ordering::Equal => t!("smoothie-both-win"),
        order => {
            let name = name(game, &store.settings, usize::from(order.is_lt()));
            t!("smoothie-player-wins", name)
        }
    };
    let effort = t!(
        "smoothie-effort",
        moves = game.moves(),
        seconds = game.seconds()
    );
    let again = html! { <>{Icon::PLAY.draw()}{t!("smoothie-play-again")}</> };
    let home = html! {
        <>{Icon::HOME.draw()}<span class="visually-hidden">{t!("smoothie-menu")}</span></>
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
                        {t!("smoothie-pairs-to", more = first.max(second),
                            fewer = first.min(second))}
                    </p>
                } else {
                    <div class="score">
                        {scorer(&store.records, game)}<p>{t!("smoothie-score", score)}</p>
                    </div>
                    <p class="hint">{format!("{effort} {}", hint(game))}</p>
                    <NextPlayers />
                }
                {button("button play", again, play)}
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
        if let Some(line) = records.scores().row(&category, game.id()) {
            <ScoreName key={line.id} line={line.clone()} />
        } else if let Some(name) = solo_name(game) {
            <p class="scorer">{name}</p>
        }
    }
}

fn hint(game: &Smoothie) -> String {
    let Some(next) = Award::of(game.score()).next() else {
        return t!("smoothie-top-rank");
    };
    // Three lifts a pair is about what a perfect memory needs.
    let forgetful = game.moves() as usize > 3 * game.options().board.pairs();
    let tip = if forgetful {
        t!("smoothie-tip-remember")
    } else {
        t!("smoothie-tip-faster")
    };
    let (rank, points) = (rank_name(next), next.from - game.score());
    format!("{tip} {}", t!("smoothie-next-rank", rank, points))
}

/// Shares the score through the share sheet, or else the mail app. The game itself sends nothing.
fn send(game: &Smoothie, award: Award) -> Html {
    let text = t!(
        "smoothie-share",
        score = game.score(),
        board = board_title(game.options().board),
        rank = rank_name(award),
        link = address::absolute(&Address::from(Route::Smoothie).path()),
    );
    if share::has_share_sheet() {
        return html! { <Share label={t!("smoothie-send")} {text} /> };
    }
    let href = share::mail_link(&t!("scores-smoothie"), &text);
    html! { <a class="button" {href}>{Icon::SEND.draw()}{t!("smoothie-send")}</a> }
}
