use stylist::yew::use_style;
use web_sys::Element;
use yew::prelude::*;

use crate::deck::{Detective, is_embedded};
use crate::profile::{is_kept, kept_picture};
use crate::ui::platform::{Browser, address};
use crate::ui::sheet;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: String,
    pub image: String,
}

/// A detective's picture, filling its box. With none, or one that fails to load, a monogram.
/// It is decoration: the name always stands beside it.
#[component]
pub fn Portrait(Props { name, image }: &Props) -> Html {
    let style = use_style(sheet!("components/portrait.css"));
    let source = match image.as_str() {
        "" => None,
        _ if is_kept(image) => kept_picture(&Browser, image),
        _ if is_embedded(image) => Some(image.clone()),
        _ => Some(address::asset(image)),
    };
    let mut words = name.split(' ').filter_map(|word| word.chars().next());
    let initials: String = words.next().into_iter().chain(words.next_back()).collect();
    let tint = name.bytes().map(usize::from).sum::<usize>() % 3;
    let hide = |event: Event| {
        let picture: Element = event.target_unchecked_into();
        _ = picture.set_attribute("hidden", "");
    };
    html! {
        <div class={classes!("portrait", style)} aria-hidden="true"
            data-initials={initials} data-tint={tint.to_string()}>
            if let Some(src) = source {
                <img key={image.as_str()} {src} alt="" width="400" height="400" draggable="false"
                    onerror={hide} />
            }
        </div>
    }
}

pub fn portrait(detective: &Detective) -> Html {
    html! { <Portrait name={detective.name.clone()} image={detective.image.clone()} /> }
}
