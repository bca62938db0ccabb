use yew::prelude::*;

use super::handle::DraftHandle;
use crate::deck::{ATTRIBUTES, Attribute};
use crate::profile::Removal;
use crate::store::workshop::Edit;
use crate::ui::components::Icon;
use crate::ui::components::controls::{checkbox, typed};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: DraftHandle,
    pub attributes: Vec<Attribute>,
}

/// The top row of the grid, where each attribute is named and described.
#[component]
pub fn Headings(Props { handle, attributes }: &Props) -> Html {
    let heading = |(at, attribute): (usize, &Attribute)| {
        let text = |part: &str, value: &str, edit: fn(usize, String) -> Edit| {
            let oninput = typed(handle.editing(move |text| edit(at, text)));
            html! {
                <input aria-label={format!("Attribute {} {part}", at + 1)} value={value.to_owned()}
                    placeholder={part.to_owned()} autocomplete="off" {oninput} />
            }
        };
        let reverse = handle.editing(move |on| Edit::LowestWins(at, on));
        html! {
            <td>
                <div class="attribute" role="group" aria-label={attribute.name.clone()}>
                    {text("name", &attribute.name, Edit::AttributeName)}
                    {text("unit", &attribute.unit, Edit::AttributeUnit)}
                    <button type="button" class="icon-button"
                        aria-label={format!("Remove attribute {}", attribute.name)}
                        disabled={attributes.len() <= *ATTRIBUTES.start()}
                        onclick={handle.removing(Removal::Attribute(at))}>
                        {Icon::BIN.draw()}
                    </button>
                    {checkbox("Lowest wins", attribute.lowest_wins, reverse)}
                </div>
            </td>
        }
    };
    html! {
        <tr><th scope="col">{"Name"}</th>{for attributes.iter().enumerate().map(heading)}</tr>
    }
}
