use stylist::yew::use_style;
use yew::prelude::*;

use crate::deck::CardId;
use crate::profile::{Finding, Subject};
use crate::rules::sleuth::mystery::Case;
use crate::store::{GameChoice, State};
use crate::ui::board::{Briefing, CaseScreen, stars};
use crate::ui::casebook::casebook;
use crate::ui::components::{
    dead_end, link, not_found, portrait, select, use_query, use_redirect, waiting,
};
use crate::ui::i18n::t;
use crate::ui::narration::{case_challenge, case_title, partner_line, star_goals, twist_line};
use crate::ui::platform::{IN_BROWSER, boot, random};
use crate::ui::rivals::Rival;
use crate::ui::route::{Address, Route};
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slug: String,
}

/// A written case: the try that the address names or that is under way, or else its briefing.
#[component]
pub fn CasePage(Props { slug }: &Props) -> Html {
    let (store, query) = (use_store(), use_query());
    let subject = Subject::Case(slug.clone());
    // Resolve each address only once, so that a game that is erased in another tab says so.
    let named = *use_memo(query.game(), |id| {
        id.filter(|&id| store.mystery_of(id).as_ref() == Some(&subject))
    });
    // A try has an address of its own, so that a reload finds it even when it is over.
    let under_way = store.open_case(slug).filter(|_| named.is_none());
    use_redirect(under_way.map(|id| Address::of_mystery(subject, id)));
    if !IN_BROWSER || under_way.is_some() {
        return waiting();
    }

    let book = casebook();
    match (named, book.case(slug)) {
        (_, None) => not_found(),
        (Some(id), _) => html! { <CaseScreen which={GameChoice::Saved { id }} /> },
        (None, Some(case)) if store.is_unlocked(&book, case) => {
            html! { <NewTry case={case.clone()} /> }
        }
        (None, Some(case)) => {
            let (_, next) = store.first_unsolved(boot::case_slugs()).unwrap_or_default();
            let label = t!("mystery-next", title = case_title(&next));
            dead_end(
                &t!("mystery-locked-title"),
                &t!("mystery-locked", number = case.number - 1),
                link(Route::Case { slug: next }, "button primary", label),
            )
        }
    }
}

#[derive(PartialEq, Properties)]
struct TryProps {
    case: Case,
}

/// The briefing, with what only a written case has: its twist, its stars and a partner.
#[component]
fn NewTry(TryProps { case }: &TryProps) -> Html {
    let (store, style) = (use_store(), use_style(include_str!("case.css")));
    let partner = use_state(|| store.usual_partner());
    let (book, rival) = (casebook(), Rival(case.rival));
    let scenario = book.scenario(case);
    let (state, begun, chosen) = (store.clone(), case.clone(), partner.clone());
    let on_begin = store.on(move |()| state.new_try(&book, &begun, *chosen, random(), random()));
    let twist = case.twist.map(|it| twist_line(it, rival));
    let best = store.records.best_solution(&case.slug);
    html! {
        <Briefing name={t!("site-case-number", number = case.number)} {scenario} {rival}
            rival_line={case_challenge(&case.slug)} note={twist} {on_begin}>
            <div class={style}>
                {stars(best.map_or([false; 3], Finding::stars), Some(star_goals(case.flourish)))}
                {partner_choice(&store, &partner)}
            </div>
        </Briefing>
    }
}

fn partner_choice(store: &State, partner: &UseStateHandle<Option<CardId>>) -> Html {
    let partners = store.partners();
    if partners.is_empty() {
        return Html::default();
    }
    let mut names = vec![t!("mystery-alone")];
    names.extend(partners.iter().map(|&it| store.deck.card_name(it)));
    let chosen = partners.iter().position(|&it| Some(it) == **partner);
    let setter = partner.setter();
    let choose = move |at: usize| setter.set(at.checked_sub(1).map(|it| partners[it]));
    let detective = partner.map(|it| store.deck.card(it));
    html! {
        <div class="partner">
            {detective.map(portrait)}
            {select(&t!("mystery-partner"), &names, chosen.map_or(0, |it| it + 1), choose.into())}
            <p aria-live="polite">{detective.map(|it| html! { <q>{partner_line(it)}</q> })}</p>
        </div>
    }
}
