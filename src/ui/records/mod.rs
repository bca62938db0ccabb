//! `/records`: every game's results, and the player's data.

mod results;
mod your_data;

use yew::prelude::*;

use super::store::use_store;
use super::theme::scoped;
use super::widgets::{Frame, heading};
use your_data::YourData;

#[component]
pub fn RecordsPage() -> Html {
    let records = use_store().records.clone();
    html! {
        <Frame title="Records">
            <div class={classes!("sheet", "stack", scoped(include_str!("records.css")))}>
                {heading("", "Records")}
                {results::rank(&records)}
                {results::levels(&records)}
                {results::recent(&records)}
                <div class="tiles wide">
                    {results::simon(&records)}
                    {results::smoothie(&records)}
                    {results::qwetht(&records)}
                </div>
                <YourData />
            </div>
        </Frame>
    }
}
