use stylist::yew::use_style;
use yew::prelude::*;

use crate::profile::Records;
use crate::rules::Ending;
use crate::rules::sleuth::Day;
use crate::store::wits::Wits;
use crate::store::{DailyStatus, Query};
use crate::ui::components::tables::figures;
use crate::ui::components::{Frame, Icon, heading, icon_button, link, use_query};
use crate::ui::hooks::use_change;
use crate::ui::platform::{IN_BROWSER, address, clock, focus};
use crate::ui::route::Route;
use crate::ui::sheet;
use crate::ui::store::{use_game, use_store};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// The Daily Cases, a month at a time.
#[component]
pub fn Calendar() -> Html {
    let (wits, store) = (use_game::<Wits>(), use_store());
    let style = use_style(sheet!("pages/calendar.css"));
    let today = clock::today();
    // The month is kept in the address, so that Back from a case returns to it.
    let asked = use_query().day().ok().flatten().unwrap_or(today);
    let shown = use_state(|| asked.min(today).first_of_month());
    let search = Route::Calendar.with_query(Query::for_day(*shown)).search();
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
        let status = wits.daily_status(day, &store.records);
        html! {
            if day > today {
                <span class="day future">{day.date().2}</span>
            } else {
                <div class={classes!((day == today).then_some("today"))}>
                    {day_link(day, status, &store.records)}
                </div>
            }
        }
    };
    html! {
        <Frame title="Past cases">
            <div class={classes!("sheet", "stack", style)}>
                {heading("", "Past cases")}
                <p>{"Any day’s case can be played. Only today’s adds to your streak."}</p>
                if IN_BROWSER {
                    <section class="panel stack" aria-label="Calendar">
                        <div class="month">
                            {icon_button(Icon::BACK, "Earlier month", turn_to(first.plus(-1)))}
                            <h2 aria-live="polite">{first.month()}</h2>
                            if next_month <= today {
                                {icon_button(Icon::FORWARD, "Later month", turn_to(next_month))}
                            }
                        </div>
                        <div class="days" style={format!("--start:{}", first.weekday() + 1)}>
                            for name in WEEKDAYS { <p aria-hidden="true">{name}</p> }
                            for day in (first.0..next_month.0).map(Day) { {cell(day)} }
                        </div>
                        <p class="quiet">{"Green is won and red is lost; solid if on the day."}</p>
                    </section>
                    {figures(&[
                        ("Daily streak", days.streak(today).to_string()),
                        ("Best daily streak", days.best_streak().to_string()),
                    ])}
                }
            </div>
        </Frame>
    }
}

fn day_link(day: Day, status: DailyStatus, records: &Records) -> Html {
    let result = records.of_day(day);
    let won = result.is_some_and(|it| it.ending == Ending::Won);
    let (class, state) = match (status, won) {
        (DailyStatus::Waiting, _) => ("day", "not played"),
        (DailyStatus::Begun, _) => ("day begun", "begun"),
        (DailyStatus::Done, _) if result.is_none() => ("day done", "done"),
        (DailyStatus::Done, true) => ("day done won", "won"),
        (DailyStatus::Done, false) => ("day done lost", "lost"),
        (DailyStatus::DoneLate, true) => ("day won", "won later"),
        (DailyStatus::DoneLate, false) => ("day lost", "lost later"),
    };
    let mark = match (status, result.and_then(|it| it.tricks)) {
        (_, Some((own, theirs))) => format!("{own}–{theirs}"),
        (DailyStatus::Waiting, _) => String::new(),
        (DailyStatus::Begun, _) => "…".to_owned(),
        (DailyStatus::Done | DailyStatus::DoneLate, None) => "·".to_owned(),
    };
    let content = html! {
        <>
            <b>{day.date().2}</b>
            <span class="visually-hidden">{format!(" {}, {state} ", day.month())}</span>
            <span>{mark}</span>
        </>
    };
    link(day, class, content)
}
