//! What a finished game earned, in pictures, words and sound.

use yew::prelude::*;

use super::sounds::FANFARE;
use crate::deck::Deck;
use crate::messages::message;
use crate::profile::{Earnings, Rank};
use crate::rules::sleuth::Level;
use crate::ui::announce::announce;
use crate::ui::components::{portrait, rival_face};
use crate::ui::hooks::use_timer;
use crate::ui::i18n::{partly_hidden, rich_with, t};
use crate::ui::rank::{badge, rank_name};
use crate::ui::rivals::Rival;
use crate::ui::store::use_store;

/// How many milliseconds the verdict's own tune lasts. `end_screen.css` waits as long.
const AFTER_THE_VERDICT: u32 = 1200;

/// The rival's face and last word, stamped if this was the first win against them.
pub fn last_word(rival: Rival, line: Option<String>, is_first_win: bool) -> Html {
    let first_win = message!("board-first-win", name = rival.name());
    html! {
        <div class="last-word">
            {rival_face(rival)}
            <p class="bubble"><b>{rival.name()}</b>{" "}<q>{line}</q></p>
            if is_first_win { <p class="first-win">{partly_hidden(&first_win)}</p> }
        </div>
    }
}

/// The headline for a first win against Mastermind, or against the last unbeaten rival.
pub fn triumph(earnings: &Earnings) -> Option<String> {
    match earnings.first_win? {
        _ if earnings.completes_rivals => Some(t!("board-every-rival-beaten")),
        Level::Mastermind => Some(t!("board-mastermind-beaten")),
        _ => None,
    }
}

/// Announces a promotion or a triumph with a fanfare, once the verdict has been heard.
#[hook]
pub fn use_fanfare(earnings: Option<&Earnings>) {
    let store = use_store();
    let news = earnings.map_or([None, None], |it| [triumph(it), promotion(it)]);
    let news = news.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let wait = (!news.is_empty()).then_some(AFTER_THE_VERDICT);
    let sound = move |()| announce(&store, Some(news.clone()), FANFARE);
    use_timer((), wait, sound.into());
}

/// The points and the new detectives. Empty if the game earned neither.
pub fn earned(earnings: &Earnings, deck: &Deck) -> Html {
    let rows = [points(earnings), detectives(earnings, deck)];
    let rows: Vec<Html> = rows.into_iter().flatten().collect();
    html! {
        if !rows.is_empty() {
            <ul class="earned light" aria-label={t!("board-earned")}>{for rows}</ul>
        }
    }
}

fn promotion(earnings: &Earnings) -> Option<String> {
    let rank = rank_name(earnings.rank.held);
    earnings.is_promotion.then(|| t!("board-promoted", rank))
}

fn points(earnings: &Earnings) -> Option<Html> {
    let gained = Some(earnings.points).filter(|&it| it > 0)?;
    let Rank { points, held } = earnings.rank;
    let share = |next: u32| (points - held.points()) * 100 / (next - held.points());
    Some(html! {
        <li class={classes!(earnings.is_promotion.then_some("promotion"))}>
            {badge(held)}
            <div class="points">
                if let Some(promotion) = promotion(earnings) { <h2>{promotion}</h2>{" "} }
                <b>{t!("board-points", points = gained)}</b>{" "}
                if let Some(next) = held.next() {
                    <span>{t!("board-points-to-next", points = next.points() - points,
                        rank = rank_name(next))}</span>
                    if !earnings.is_promotion {
                        <i class="bar" style={format!("--share:{}%", share(next.points()))} />
                    }
                }
            </div>
        </li>
    })
}

fn detectives(earnings: &Earnings, deck: &Deck) -> Option<Html> {
    // A result from a backup can name any card.
    let cards = earnings
        .detectives
        .iter()
        .filter(|&&it| it < deck.card_count());
    let names: Vec<String> = cards.clone().map(|&it| deck.card_name(it)).collect();
    let count = Some(names.len()).filter(|&it| it > 0)?;
    // Of more than two, the faces are enough.
    let class = (count > 2).then_some("visually-hidden");
    let draw_names = |_: &str, words| html! { <span {class}>{words}</span> };
    Some(html! {
        <li class="collected">
            <p>{rich_with(&message!("board-new-detectives", count, names), draw_names)}</p>
            <div class="faces">for &card in cards { {portrait(deck.card(card))} }</div>
        </li>
    })
}
