use yew::prelude::*;

use crate::deck::Attribute;

/// An attribute's name as a heading for its numbers, with a triangle if the lowest wins.
pub fn attribute_heading(attribute: &Attribute) -> Html {
    html! {
        <span class={lowest(attribute)}>
            {&attribute.name}
            if attribute.lowest_wins { <span class="visually-hidden">{" (lowest wins)"}</span> }
        </span>
    }
}

/// The class that draws the triangle, if this attribute has one.
pub fn lowest(attribute: &Attribute) -> Option<&'static str> {
    attribute.lowest_wins.then_some("lowest")
}
