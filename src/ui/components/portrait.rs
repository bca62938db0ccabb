use futures::future::{FutureExt, LocalBoxFuture};
use stylist::yew::use_style;
use web_sys::Element;
use yew::prelude::*;

use crate::deck::{Detective, is_embedded, is_on_site};
use crate::profile::is_stored_picture;
use crate::ui::hooks::use_loaded;
use crate::ui::lazy::lazy;
use crate::ui::platform::{IN_BROWSER, address, document, pictures};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: String,
    pub image: String,
    /// Whether the picture is fetched only when it is nearly in view.
    #[prop_or_default]
    pub lazy: bool,
}

/// A detective's picture, filling its box, or a monogram if there is none or it fails to load. It
/// is decorative, because the name is always shown beside it.
#[component]
pub fn Portrait(Props { name, image, lazy }: &Props) -> Html {
    let style = use_style(include_str!("portrait.css"));
    // A pre-rendered page paints sooner if its pictures load lazily.
    let lazy = *lazy || !IN_BROWSER;
    let picture = match image.as_str() {
        "" => Html::default(),
        _ if is_stored_picture(image) => {
            html! { <Kept name={name.clone()} image={image.clone()} /> }
        }
        _ if is_embedded(image) => img(image, image.clone(), lazy),
        _ => img(image, address::asset(image), lazy),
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
    let mut words = words.filter(|word| !word.is_empty());
    let (first, last) = (words.next().unwrap_or("?"), words.next_back().unwrap_or(""));
    // "Apollo 13" must not look like "Apollo 1".
    let is_number = last.len() == 2 && last.bytes().all(|it| it.is_ascii_digit());
    let last = last.chars().take(1 + usize::from(is_number));
    first.chars().take(1).chain(last).collect()
}

/// A kept picture, drawn once it has been loaded from IndexedDB.
#[component]
fn Kept(Props { image, .. }: &Props) -> Html {
    let data = use_loaded(Some(image.clone()), async |name| {
        load_kept(name).await.ok()?.await
    });
    data.flatten()
        .map_or_else(Html::default, |data| img(image, data, false))
}

lazy! {
    #[part(pictures)]
    fn load_kept(name: String) -> LocalBoxFuture<'static, Option<String>> {
        async { pictures::load(Some(&[name])).await.into_values().next() }.boxed_local()
    }
}

fn img(key: &str, src: String, lazy: bool) -> Html {
    let hide = |event: Event| {
        let picture: Element = event.target_unchecked_into();
        _ = picture.set_attribute("hidden", "");
    };
    html! {
        <>
            <img {key} loading={lazy.then_some("lazy")} {src} alt="" width="400" height="400"
                draggable="false" onerror={hide} />
        </>
    }
}

pub fn portrait(detective: &Detective) -> Html {
    html! { <Portrait name={detective.name.clone()} image={detective.image.clone()} /> }
}

/// A portrait that loads lazily, for a long list.
pub fn lazy_portrait(Detective { name, image, .. }: &Detective) -> Html {
    html! { <Portrait name={name.clone()} image={image.clone()} lazy=true /> }
}

/// Preloads these pictures, so that each one appears as soon as it is rendered.
#[hook]
pub fn use_preloaded(images: Vec<String>) {
    use_effect_with(images, |images| {
        let on_site = images.iter().filter(|image| is_on_site(image));
        let held: Vec<_> = on_site
            .map(|it| document::preload(&address::asset(it)))
            .collect();
        move || drop(held)
    });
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
        assert_eq!(initials("Apollo 13"), "A13");
    }
}
