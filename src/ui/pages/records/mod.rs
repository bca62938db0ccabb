//! Every game's results, and the player's data.

mod sleuth;
mod small_games;
mod your_data;

use stylist::yew::use_style;
use yew::prelude::*;

use crate::ui::components::{Frame, heading};
use crate::ui::sheet;
use crate::ui::store::use_store;
use your_data::YourData;

#[component]
pub fn RecordsPage() -> Html {
    let style = use_style(sheet!("pages/records/records.css"));
    let records = use_store().records.clone();
    html! {
        <Frame title="Records">
            <div class={classes!("sheet", "stack", style)}>
                {heading("", "Records")}
                {sleuth::rank(&records)}
                {sleuth::totals(&records)}
                {sleuth::recent(&records)}
                <div class="tiles wide">
                    {small_games::simon(&records)}
                    {small_games::smoothie(&records)}
                    {small_games::qwetht(&records)}
                </div>
                <YourData />
            </div>
        </Frame>
    }
}
