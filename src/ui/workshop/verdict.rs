use std::rc::Rc;

use yew::prelude::*;

use super::balance::Balance;
use crate::deck::Deck;
use crate::profile::{Draft, is_kept, kept_picture};
use crate::rules::sleuth::Opponent;
use crate::ui::hooks::use_timer;
use crate::ui::platform::{Browser, files};
use crate::ui::route::{Route, link, use_go};
use crate::ui::sleuth::Deal;
use crate::ui::widgets::controls::button;
use crate::ui::words::count;

/// More would only bury the first, and one mend often cures many.
const MOST_PROBLEMS: usize = 50;
/// A deck with more cards than this is checked at a pause in the typing, not at every key.
const CHECKED_AS_TYPED: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: Rc<Draft>,
}

/// Whether the draft can be played: if so, how and how well; if not, why not.
#[component]
pub fn Verdict(props: &Props) -> Html {
    let go = use_go();
    let settled = use_state(|| props.draft.clone());
    let stale = props.draft.cards.len() > CHECKED_AS_TYPED && *settled != props.draft;
    let (setter, draft) = (settled.setter(), props.draft.clone());
    use_timer(
        draft.clone(),
        stale.then_some(300),
        Callback::from(move |()| setter.set(draft.clone())),
    );
    let checked = use_memo(
        if stale {
            (*settled).clone()
        } else {
            props.draft.clone()
        },
        |draft| {
            let deck = draft
                .read()
                .and_then(|reading| reading.into_deck().map_err(|problem| vec![problem]));
            deck.map(Rc::new)
                .map_err(|problems| problems.iter().map(ToString::to_string).collect::<Vec<_>>())
        },
    );
    let deck = match &*checked {
        Ok(_) if stale => return html! { <p class="panel">{"Checking the deck…"}</p> },
        Ok(deck) => deck,
        Err(problems) => {
            return html! {
                <section class="panel stack">
                    <h2>{"Not ready to play"}</h2>
                    <p>{format!("{} to mend before this deck can be played or exported.", count(problems.len(), "thing"))}</p>
                    {problem_list(problems)}
                </section>
            };
        }
    };
    let edition = deck.edition();
    let play = |opponent: Opponent| {
        let named = Some(edition.clone());
        button(
            "button primary",
            opponent.name(),
            go.reform(move |_| Deal::fresh(opponent, false, named.clone()).address()),
        )
    };
    let exported = deck.clone();
    html! {
        <>
            <section class="panel stack">
                <h2>{"Play this deck"}</h2>
                <div class="actions">{for Opponent::all().map(play)}</div>
                <div class="actions">
                    {button("button", "Export the deck", Callback::from(move |_| export(&exported)))}
                    {link(Route::Detectives.with_query(format!("deck={edition}")), "button", "See the listing")}
                </div>
            </section>
            <Balance key={edition} deck={deck.clone()} />
        </>
    }
}

/// Pictures from the device go into the file, so that it is whole wherever it is sent.
fn export(deck: &Deck) {
    let mut roster = deck.roster().clone();
    for card in roster
        .detectives
        .iter_mut()
        .filter(|card| is_kept(&card.image))
    {
        card.image = kept_picture(&Browser, &card.image).unwrap_or_default();
    }
    let name = if roster.title.is_empty() {
        "detectives"
    } else {
        &roster.title
    };
    files::download(&format!("{name}.json"), &(roster.to_json() + "\n"));
}

pub fn problem_list(problems: &[String]) -> Html {
    html! {
        if !problems.is_empty() {
            <ul class="problems">
                for problem in problems.iter().take(MOST_PROBLEMS) { <li>{problem}</li> }
                if problems.len() > MOST_PROBLEMS { <li>{format!("And {} more.", problems.len() - MOST_PROBLEMS)}</li> }
            </ul>
        }
    }
}
