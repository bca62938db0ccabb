//! The rivals and the detectives. Each is in colour once the player has earned it.

use yew::prelude::*;

use crate::deck::Deck;
use crate::profile::Records;
use crate::rules::sleuth::{BySeat, Level, Occupant, Opponent};
use crate::ui::components::controls::button;
use crate::ui::components::{lazy_portrait, link, rival_face};
use crate::ui::rivals::Rival;
use crate::ui::route::Route;
use crate::ui::words::count;

pub fn rivals(records: &Records, on_challenge: &Callback<BySeat<Occupant>>) -> Html {
    let wins = Level::ALL.map(|level| (Rival(level), records.wins_against(level)));
    let beaten = wins.iter().filter(|(_, wins)| *wins > 0).count();
    let entry = |(rival, wins): (Rival, u32)| {
        let challenge = on_challenge.reform(move |_| Opponent::Computer(rival.0).seats());
        let play = html! {
            <>{"Challenge"}<span class="visually-hidden">{" "}{rival.name()}</span></>
        };
        html! {
            <li class={classes!((wins == 0).then_some("locked"))}>
                {rival_face(rival)}
                <p><b>{rival.name()}</b>{" "}<span class="quiet">{rival.level_name()}</span></p>
                if wins == 0 {
                    {button("button", play, challenge)}
                } else {
                    <p class="beaten">{times("Beaten", wins as usize)}</p>
                }
            </li>
        }
    };
    html! {
        <section class="panel stack rivals" aria-label="Rivals">
            <h2>{format!("{beaten} of {} beaten", count(wins.len(), "rival"))}</h2>
            <ul>{for wins.map(entry)}</ul>
        </section>
    }
}

pub fn detectives(records: &Records, deck: &Deck) -> Html {
    let cards = 0..deck.card_count();
    let tallies: Vec<[usize; 2]> = cards
        .map(|card| [records.wins_with(card), records.unmaskings_of(card)])
        .collect();
    let so_far = |which: usize| tallies.iter().filter(|it| it[which] > 0).count();
    let entry = |(card, &[wins, unmaskings]): (usize, &[usize; 2])| {
        let detective = deck.card(card);
        let slug = detective.slug.clone();
        html! {
            <li class={classes!((wins + unmaskings == 0).then_some("locked"))}>
                {lazy_portrait(detective)}
                {link(Route::Detective { slug }, "", detective.name.clone())}
                if wins > 0 { {" "}<span class="won">{times("Won", wins)}</span> }
                if unmaskings > 0 {
                    {" "}<span class="unmasked">{times("Unmasked", unmaskings)}</span>
                }
            </li>
        }
    };
    let all = deck.card_count();
    html! {
        <section class="panel stack cast" aria-label="Your detectives">
            <h2>{"Your detectives"}</h2>
            <p>
                <b>{format!("Won with {} of {all}, and unmasked {}. ", so_far(0), so_far(1))}</b>
                {"A detective comes into colour by taking a round for you in a game that you win, \
                  or when you name them in Battle of Wits."}
            </p>
            <ul>{for tallies.iter().enumerate().map(entry)}</ul>
        </section>
    }
}

fn times(what: &str, times: usize) -> String {
    match times {
        1 => what.to_owned(),
        _ => format!("{what} ×{times}"),
    }
}
