use yew::prelude::*;

use crate::ui::components::link;
use crate::ui::hooks::use_timer;
use crate::ui::platform::clock;
use crate::ui::route::Route;
use crate::ui::store::use_store;
use crate::ui::words::count;

const REFRESH: u32 = 20_000;

/// A link to today's Daily Case or, if that is done, the time left until tomorrow's.
#[component]
pub fn NextDaily() -> Html {
    let ticks = use_state(|| 0_u32);
    let (tick, next) = (ticks.setter(), *ticks + 1);
    use_timer(
        next,
        Some(REFRESH),
        Callback::from(move |()| tick.set(next)),
    );
    let (today, minutes) = (clock::today(), clock::minutes_to_midnight());
    let wait = match minutes {
        ..60 => count(minutes, "minute"),
        _ if minutes % 60 == 0 => count(minutes / 60, "hour"),
        _ => format!(
            "{} {}",
            count(minutes / 60, "hour"),
            count(minutes % 60, "minute")
        ),
    };
    let done = use_store().records.days().contains(today);
    html! {
        <div class="actions next-daily">
            if done {
                <p>{format!("The next case opens at midnight, in {wait}.")}</p>
            } else {
                {link(today, "button", "Today’s case")}
            }
            {link(Route::Calendar, "", "Past cases")}
        </div>
    }
}
