//! The rivals and the detectives. Each is in colour once the player has earned it.

use yew::prelude::*;

use super::fold::Fold;
use crate::deck::Deck;
use crate::messages::message;
use crate::profile::Records;
use crate::rules::sleuth::{BySeat, Level, Occupant, Opponent};
use crate::ui::components::controls::button;
use crate::ui::components::{lazy_portrait, link, rival_face};
use crate::ui::i18n::{partly_hidden, t};
use crate::ui::rivals::Rival;
use crate::ui::route::Route;

pub fn rivals(records: &Records, on_challenge: &Callback<BySeat<Occupant>>) -> Html {
    let wins = Level::ALL.map(|level| (Rival(level), records.wins_against(level)));
    let beaten = wins.iter().filter(|(_, wins)| *wins > 0).count();
    let entry = |(rival, wins): (Rival, u32)| {
        let challenge = on_challenge.reform(move |_| Opponent::Computer(rival.0).seats());
        let play = partly_hidden(&message!("records-challenge", name = rival.name()));
        html! {
            <li class={classes!((wins == 0).then_some("locked"))}>
                {rival_face(rival)}
                <p><b>{rival.name()}</b>{" "}<span class="quiet">{rival.level_name()}</span></p>
                if wins == 0 {
                    {button("button", play, challenge)}
                } else {
                    <p class="beaten">{t!("records-rival-beaten", times = wins)}</p>
                }
            </li>
        }
    };
    html! {
        <section id="rivals" class="panel rivals" aria-label={t!("records-rivals")} tabindex="-1">
            <h2>{t!("records-rivals-beaten", beaten, all = wins.len())}</h2>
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
                if wins > 0 {
                    {" "}<span class="won">{t!("records-won-with", times = wins)}</span>
                }
                if unmaskings > 0 {
                    {" "}<span class="unmasked">{t!("records-unmasked", times = unmaskings)}</span>
                }
            </li>
        }
    };
    let (won, unmasked, all) = (so_far(0), so_far(1), deck.card_count());
    let gist = t!("records-detectives-so-far", won, all, unmasked);
    html! {
        <Fold id="detectives" title={t!("records-detectives")} {gist}>
            <p>{t!("records-detectives-about")}</p>
            <ul class="cast">{for tallies.iter().enumerate().map(entry)}</ul>
        </Fold>
    }
}
