use web_sys::Element;
use yew::prelude::*;

use crate::deck::is_embedded;
use crate::profile::{is_kept, kept_picture};
use crate::ui::platform::{Browser, page};
use crate::ui::theme::scoped;

/// A detective's picture, filling its box. With none, or one that fails to load, a monogram.
/// It is decoration: the name always stands beside it.
pub fn portrait(name: &str, image: &str) -> Html {
    let source = match image {
        "" => None,
        _ if is_kept(image) => kept_picture(&Browser, image),
        _ if is_embedded(image) => Some(image.to_owned()),
        _ => Some(page::asset(image)),
    };
    let mut words = name.split(' ').filter_map(|word| word.chars().next());
    let initials: String = words.next().into_iter().chain(words.next_back()).collect();
    let tint = name
        .bytes()
        .fold(0, |sum, byte| (sum + usize::from(byte)) % 3);
    let hide = |event: Event| {
        _ = event
            .target_unchecked_into::<Element>()
            .set_attribute("hidden", "")
    };
    html! {
        <div class={classes!("portrait", scoped(include_str!("portrait.css")))} aria-hidden="true"
            data-initials={initials} data-tint={tint.to_string()}>
            if let Some(src) = source {
                <img key={image}  {src} alt="" width="400" height="400" draggable="false" onerror={hide} />
            }
        </div>
    }
}
