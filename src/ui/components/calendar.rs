use stylist::yew::use_style;
use yew::prelude::*;

use super::tables::figures;
use super::{Icon, icon_button, link, use_navigation_id, use_query};
use crate::messages::message;
use crate::profile::{Records, Subject};
use crate::rules::Ending;
use crate::rules::sleuth::Day;
use crate::store::{DailyStatus, Query};
use crate::ui::hooks::use_change;
use crate::ui::i18n::{rich_with, t};
use crate::ui::platform::{address, clock, focus, intl};
use crate::ui::route::use_here;
use crate::ui::store::use_store;
use crate::ui::words::month;

/// The Daily Cases, a month at a time. It needs the date, so it cannot be pre-rendered.
#[component]
pub fn Calendar() -> Html {
    let store = use_store();
    let style = use_style(include_str!("calendar.css"));
    let today = clock::today();
    // The month is kept in the URL, so that Back from a Daily Case returns to that month.
    let asked = use_query().day().ok().flatten().unwrap_or(today);
    let asked = asked.min(today).first_of_month();
    let shown = use_state(|| asked);
    let (navigation, show) = (use_navigation_id(), shown.setter());
    use_change(navigation, move || show.set(asked));
    let here = use_here();
    let search = here.with_query(Query::for_day(*shown)).search();
    use_change(*shown, move || {
        address::replace_search(&search);
        focus::rescue(".month button");
    });
    let (first, days) = (*shown, store.records.days());
    let next_month = first.plus(31).first_of_month();
    let turn_to = |day: Day| {
        let shown = shown.setter();
        Callback::from(move |_| shown.set(day.min(today).first_of_month()))
    };
    let cell = |day: Day| {
        let status = store.daily_status(day);
        html! {
            if day > today {
                <span class="day future">{day.of_month()}</span>
            } else {
                <div class={classes!((day == today).then_some("today"))}>
                    {day_link(day, status, &store.records)}
                </div>
            }
        }
    };
    html! {
        <section class={classes!("panel", "stack", style)} aria-label={t!("daily-calendar")}>
            <div class="month" data-rapid="">
                {icon_button(Icon::BACK, &t!("daily-earlier-month"), turn_to(first.plus(-1)))}
                <h2 aria-live="polite"><span>{t!("daily-cases")}</span>{" "}{month(first)}</h2>
                if next_month <= today {
                    {icon_button(Icon::FORWARD, &t!("daily-later-month"), turn_to(next_month))}
                }
            </div>
            <div class="days" style={format!("--start:{}", first.weekday() + 1)}>
                for name in weekdays() { <p aria-hidden="true">{name}</p> }
                for day in (first.0..next_month.0).map(Day) { {cell(day)} }
            </div>
            <p class="quiet">{t!("daily-calendar-key")}</p>
            {figures(&[
                (t!("daily-streak"), days.streak(today).to_string()),
                (t!("daily-best-streak"), days.best_streak().to_string()),
            ])}
        </section>
    }
}

/// The short names of the days of the week, from Monday.
fn weekdays() -> [String; 7] {
    const A_MONDAY: Day = Day(4);
    let options = r#"{"timeZone": "UTC", "weekday": "short"}"#;
    let names = [0, 1, 2, 3, 4, 5, 6].map(|days| intl::date(A_MONDAY.plus(days).millis(), options));
    // The narrowest phone has room for two letters.
    names.map(|name| name.chars().take(2).collect())
}

fn day_link(day: Day, status: DailyStatus, records: &Records) -> Html {
    let result = records.of_day(day);
    // A day with no finding was settled by its cards alone.
    let won = match records.findings(&Subject::Daily(day)).next() {
        Some(finding) => finding.is_right(),
        None => result.is_some_and(|it| it.ending == Ending::Won),
    };
    let (class, state) = match (status, won) {
        (DailyStatus::Waiting, _) => ("day", "waiting"),
        (DailyStatus::Begun, _) => ("day begun", "begun"),
        (DailyStatus::Done, _) if result.is_none() => ("day done", "done"),
        (DailyStatus::Done, true) => ("day done won", "won"),
        (DailyStatus::Done, false) => ("day done lost", "lost"),
        (DailyStatus::DoneLate, true) => ("day won", "won-later"),
        (DailyStatus::DoneLate, false) => ("day lost", "lost-later"),
    };
    let mark = match (status, result.and_then(|it| it.tricks)) {
        (_, Some((own, theirs))) => t!("daily-score", own, theirs),
        (DailyStatus::Waiting, _) => String::new(),
        (DailyStatus::Begun, _) => "…".to_owned(),
        (DailyStatus::Done | DailyStatus::DoneLate, None) => "·".to_owned(),
    };
    let label = message!("daily-day", day = day.of_month(), month = month(day), state);
    let hidden = |_: &str, words| html! { <span class="visually-hidden">{words}{" "}</span> };
    let content = html! { <>{rich_with(&label, hidden)}<span>{mark}</span></> };
    link(day, class, content)
}
