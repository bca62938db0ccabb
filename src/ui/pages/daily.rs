use yew::prelude::*;

use crate::messages::Message;
use crate::profile::Subject;
use crate::rules::Ending;
use crate::rules::sleuth::{Day, Variant, wits};
use crate::store::{Action, GameChoice, Query, State, UnfinishedGame};
use crate::ui::board::CaseScreen;
use crate::ui::components::controls::button;
use crate::ui::components::{dead_end, link, use_go, use_query, use_redirect, waiting};
use crate::ui::i18n::{t, text};
use crate::ui::platform::{IN_BROWSER, clock, random};
use crate::ui::route::Route;
use crate::ui::store::use_store;
use crate::ui::words::{case_name, date};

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
    Impossible(Message),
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
    let todays = |class| link(clock::today(), class, t!("daily-todays-case"));
    let past_cases = link(Route::Calendar, "button", t!("daily-past-cases"));
    match (*arrival).clone() {
        None | Some(Arrival::Classic(_)) => waiting(),
        Some(Arrival::Play(which)) => {
            html! { <CaseScreen {which} challenge={query.challenge()} /> }
        }
        Some(Arrival::Overnight(game)) => {
            let resume = link(&game, "button primary", t!("daily-resume"));
            let ways_out = html! { <>{resume}{todays("button")}</> };
            dead_end(
                &t!("daily-overnight-title"),
                &t!("daily-overnight"),
                ways_out,
            )
        }
        Some(Arrival::Archived(day)) => {
            let ending = how_it_ended(day, &store);
            let replay = go.reform(move |_| {
                let (daily, new_id) = (wits::Daily::on(day, &store.deck), random());
                store.dispatch(Action::ReplayDaily { daily, new_id });
                let mut link = Query::default().with_game(new_id);
                link.set_challenge(query.challenge());
                Route::Wits.with_query(link)
            });
            let replay = button("button primary", t!("daily-replay-deal"), replay);
            dead_end(
                &t!("daily-closed-title"),
                &ending,
                html! { <>{replay}{past_cases}</> },
            )
        }
        Some(Arrival::TooEarly(day)) => dead_end(
            &t!("daily-too-early-title"),
            &t!("daily-too-early", date = date(day)),
            html! { <>{todays("button primary")}{past_cases}</> },
        ),
        Some(Arrival::Impossible(cause)) => {
            dead_end(&t!("link-forged"), &text(&cause), todays("button primary"))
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
        _ if day > today && !store.is_daily_dealt(day) => Arrival::TooEarly(day),
        (_, Some(game)) if asked.is_none() => Arrival::Overnight(game),
        _ => Arrival::Play(store.daily(day, today)),
    }
}

fn how_it_ended(day: Day, store: &State) -> String {
    let result = store.records.of_day(day);
    let ending = match result.map(|it| it.ending) {
        Some(Ending::Won) => "won",
        Some(Ending::Lost) => "lost",
        Some(Ending::Tied) => "tied",
        None => "unknown",
    };
    let case = case_name(day);
    let summary = match result.and_then(|it| it.tricks) {
        Some((own, theirs)) => t!("daily-ended-with-score", ending, case, own, theirs),
        None => t!("daily-ended", ending, case),
    };
    let subject = Subject::Daily(day);
    let finding = store.records.findings(&subject).next();
    let mut lines = vec![summary];
    lines.extend(finding.map(|it| t!("daily-culprit", is_right = it.is_right())));
    lines.push(t!("daily-result-stands"));
    lines.join(" ")
}
