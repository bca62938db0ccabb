use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::common::value_text;
use super::intent::{Intent, Press};
use super::layout::{Layout, short_name};
use crate::messages::message;
use crate::profile::Step;
use crate::rules::sleuth::wits::{Card, Suspicion};
use crate::store::WitsBoard;
use crate::ui::components::{hint, portrait, select};
use crate::ui::hooks::flag;
use crate::ui::i18n::{hidden, t};
use crate::ui::narration::WitsNarrator;
use crate::ui::platform::motion;
use crate::ui::words::{percent, percentage};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Rc<WitsBoard>,
    pub intent: Intent,
    /// With hints on, which card may be the face-down one.
    pub suspicion: Option<Suspicion>,
    pub layout: Rc<Layout>,
    pub on_press: Callback<Press>,
}

/// The cards that the opponent might have, best number first, and the player's card among them.
#[component]
pub fn Lineup(props: &Props) -> Html {
    let style = use_style(include_str!("lineup.css"));
    let (board, seen) = (&*props.board, &props.board.view.seen);
    let attribute = props.intent.attribute(board);
    let reply = board.view.reply.map(|it| it.card());
    let own_reply = reply.filter(|_| board.you.is_some_and(|you| you != seen.notebook.caller));
    let selected = (props.intent.selected(board)).filter(|_| board.step == Step::Choosing);
    // The answer stays when an accusation selects another card, so that no face moves under a tap.
    let answer = props.intent.answer(board);
    let own = seen.laid.or(own_reply).or(answer).or(selected);
    let order = seen.position().lineup_with(own, attribute);

    let (list, places) = (use_node_ref(), use_mut_ref(Vec::new));
    let node = list.clone();
    use_effect_with(order.clone(), move |_| {
        if let Some(list) = node.cast() {
            places.replace_with(|before| motion::slide_items(&list, before));
        }
    });

    let class = classes!(
        "lineup",
        props.intent.naming.then_some("naming"),
        if props.layout.needs_full_names {
            "named"
        } else {
            "faces"
        },
        props.layout.is_gallery.then_some("gallery"),
        (!props.layout.has_pictures).then_some("faceless"),
        style
    );
    html! {
        <ul ref={list} {class} aria-label={t!("wits-lineup")} tabindex="-1">
            {caption(props, attribute)}
            <>{for order.iter().map(|&card| place(props, card, attribute, own == Some(card)))}</>
        </ul>
    }
}

/// What the order is. On their call, the player can choose another.
fn caption(
    Props {
        board, on_press, ..
    }: &Props,
    attribute: usize,
) -> Html {
    let attributes = board.view.seen.lineup.deck().attributes();
    let names: Vec<&str> = attributes.iter().map(|it| it.name.as_str()).collect();
    let order = match attributes[attribute].lowest_wins {
        true => t!("wits-lowest-first"),
        false => t!("wits-lineup-by"),
    };
    html! {
        <li class="caption">
            // A `<select>` cannot wrap, so it lies unseen over these words.
            <p aria-hidden={board.is_calling().then_some("true")}>
                <span>{&order}</span>{" "}<b>{names[attribute]}</b>
            </p>
            if board.is_calling() {
                {select(&order, &names, attribute, on_press.reform(Press::Order))}
            } else if board.replying_to().is_some() {
                <p class="legend" aria-hidden="true"><i class="star" />{t!("wits-star-legend")}</p>
            }
        </li>
    }
}

fn place(props: &Props, card: Card, attribute: usize, is_own: bool) -> Html {
    let (board, lineup) = (&*props.board, &props.board.view.seen.lineup);
    let (narrator, detective) = (WitsNarrator::new(board), lineup.detective(card));
    // There is no room for a unit that is a word. The player's own cards show it.
    let unit = format!(" {}", lineup.deck().attributes()[attribute].unit);
    let value = value_text(lineup, card, attribute);
    let value = value.strip_suffix(&unit).unwrap_or(&value);
    let has_star = board.replying_to().is_some() && lineup.best_attribute(card) == attribute;
    let spoken = narrator.in_lineup(card, attribute);
    let is_chosen = props.intent.suspect == Some(card);
    let chance = (props.suspicion).map(|it| percentage(percent(it.chance(card))));
    let is_cued = props.intent.cued(board) == Some(Press::Suspect(card));
    html! {
        <li key={card} class={classes!(is_own.then_some("own"), is_chosen.then_some("chosen"))}>
            <div class="mugshot" aria-hidden="true" data-cued={flag(is_cued)}>
                {portrait(detective)}
                <b>{value}</b>
                if is_own {
                    <span class="name you">{t!("wits-own-mark")}</span>
                } else {
                    <span class="name short">{short_name(lineup, card)}</span>
                    <span class="name full">{&detective.name}</span>
                    if has_star { <i class="star" /> }
                }
            </div>
            if is_own {
                {hidden(t!("wits-lineup-yours", card = spoken))}
            } else if board.step == Step::Choosing {
                <button type="button" title={narrator.card(card)}
                    aria-pressed={is_chosen.to_string()}
                    onclick={props.on_press.reform(move |_| Press::Suspect(card))}>
                    {hidden(t!("wits-lineup-suspect", card = spoken))}
                    {chance.map(|chance| hint(message!("wits-hint-suspect", chance)))}
                </button>
            } else {
                {hidden(spoken)}
            }
        </li>
    }
}
