use stylist::yew::use_style;
use web_sys::Element;
use yew::prelude::*;

use crate::deck::{Detective, is_embedded};
use crate::profile::is_kept;
use crate::ui::hooks::use_loaded;
use crate::ui::platform::{address, reader};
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
    let picture = match image.as_str() {
        "" => Html::default(),
        _ if is_kept(image) => html! { <Kept name={name.clone()} image={image.clone()} /> },
        _ if is_embedded(image) => img(image, image.clone()),
        _ => img(image, address::asset(image)),
    };
    let tint = name.bytes().map(usize::from).sum::<usize>() % 3;
    html! {
        <div class={classes!("portrait", style)} aria-hidden="true"
            data-initials={initials(name)} data-tint={tint.to_string()}>{picture}</div>
    }
}

fn initials(name: &str) -> String {
    // `isolated` puts an invisible mark before a right-to-left name.
    let words = name.trim_start_matches('\u{2068}').split(' ');
    let mut letters = words.filter_map(|word| word.chars().next());
    let first = letters.next().unwrap_or('?');
    [first].into_iter().chain(letters.next_back()).collect()
}

/// A picture from the device, once it has been fetched from where those are kept.
#[component]
fn Kept(Props { image, .. }: &Props) -> Html {
    let data = use_loaded(image.clone(), async |name| reader::picture(&name).await);
    data.flatten()
        .map_or_else(Html::default, |data| img(image, data))
}

fn img(key: &str, src: String) -> Html {
    let hide = |event: Event| {
        let picture: Element = event.target_unchecked_into();
        _ = picture.set_attribute("hidden", "");
    };
    html! {
        <><img {key} {src} alt="" width="400" height="400" draggable="false" onerror={hide} /></>
    }
}

pub fn portrait(detective: &Detective) -> Html {
    html! { <Portrait name={detective.name.clone()} image={detective.image.clone()} /> }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::isolated;

    #[test]
    fn a_monogram_has_the_first_and_last_initials_in_any_script() {
        for (name, monogram) in [("Jane R Marple", "JM"), ("", "?"), ("דנה", "ד")] {
            assert_eq!(initials(&isolated(name)), monogram);
        }
    }
}
