use yew::prelude::*;

use crate::rules::Ending;
use crate::rules::sleuth::{Day, Variant, wits};
use crate::store::{Action, GameChoice, Query, State, UnfinishedGame, WitsView};
use crate::ui::board::GameScreen;
use crate::ui::components::controls::button;
use crate::ui::components::{dead_end, link, use_go, use_query, use_redirect, waiting};
use crate::ui::platform::{IN_BROWSER, clock, random};
use crate::ui::route::Route;
use crate::ui::store::use_store;

/// What a Daily Case URL resolves to.
#[derive(Clone, PartialEq)]
enum Arrival {
    Play(GameChoice),
    /// That day's case was played here as a classic game, which has this link.
    Classic(Query),
    /// Yesterday's case is unfinished, and today's has not been dealt.
    Overnight(UnfinishedGame),
    /// That day's case has been finished, and only its result is still kept.
    Archived(Day),
    TooEarly(Day),
    Impossible(String),
}

/// A game that is open at midnight continues. Next time, this page offers it beside the new one.
#[component]
pub fn Daily() -> Html {
    let (store, query, go) = (use_store(), use_query(), use_go());
    // Resolve each URL only once, because playing changes the result.
    let arrival = use_memo(query.clone(), |query| {
        IN_BROWSER.then(|| arrive(&store, query))
    });
    use_redirect(match &*arrival {
        Some(Arrival::Classic(query)) => Some(Route::Play.with_query(query.clone())),
        _ => None,
    });
    let todays = |class| link(clock::today(), class, "Today’s case");
    let past_cases = link(Route::Calendar, "button", "Past cases");
    match (*arrival).clone() {
        None | Some(Arrival::Classic(_)) => waiting(),
        Some(Arrival::Play(which)) => {
            html! { <GameScreen<WitsView> {which} challenge={query.moves} /> }
        }
        Some(Arrival::Overnight(game)) => dead_end(
            "Yesterday’s case is still open",
            "Finish it, and it still counts for its own day. Today’s will keep.",
            html! { <>{link(&game, "button primary", "Resume it")}{todays("button")}</> },
        ),
        Some(Arrival::Archived(day)) => {
            let text = how_it_ended(day, &store);
            let replay = go.reform(move |_| {
                let (daily, new_id) = (wits::Daily::on(day, &store.deck), random());
                store.dispatch(Action::ReplayDaily { daily, new_id });
                let mut link = Query::default().with_game(new_id);
                link.moves.clone_from(&query.moves);
                Route::Wits.with_query(link)
            });
            let replay = button("button primary", "Replay this deal", replay);
            dead_end(
                "That case is closed",
                &text,
                html! { <>{replay}{past_cases}</> },
            )
        }
        Some(Arrival::TooEarly(day)) => dead_end(
            "No crime yet",
            &format!(
                "This case opens on {}, by your own calendar.",
                day.in_words()
            ),
            html! { <>{todays("button primary")}{past_cases}</> },
        ),
        Some(Arrival::Impossible(cause)) => {
            dead_end("A forged link", &cause, todays("button primary"))
        }
    }
}

fn arrive(store: &State, query: &Query) -> Arrival {
    let today = clock::today();
    let asked = match Variant::Wits.check(&store.deck).and(query.day()) {
        Ok(asked) => asked,
        Err(cause) => return Arrival::Impossible(cause),
    };
    let day = asked.unwrap_or(today);
    match (store.classic_daily(day), store.overnight_daily(today)) {
        (Some(query), _) => Arrival::Classic(query),
        _ if store.is_daily_archived(day) => Arrival::Archived(day),
        // After a change of time zone, a case that has been dealt can have a future date.
        _ if day > today && store.games.of_day(Variant::Wits, day).is_none() => {
            Arrival::TooEarly(day)
        }
        (_, Some(game)) if asked.is_none() => Arrival::Overnight(game),
        _ => Arrival::Play(store.daily(day, today)),
    }
}

fn how_it_ended(day: Day, store: &State) -> String {
    let result = store.records.of_day(day);
    let ended = match result.map(|it| it.ending) {
        Some(Ending::Won) => "won",
        Some(Ending::Lost) => "lost",
        Some(Ending::Tied) => "tied",
        None => "finished",
    };
    let tricks = result.and_then(|it| it.tricks);
    let score = tricks.map_or_else(String::new, |(own, theirs)| format!(", {own}–{theirs}"));
    format!("You {ended} {day}{score}. That result stands, however a replay ends.")
}
