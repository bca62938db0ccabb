use web_sys::Element;
use yew::prelude::*;

use crate::store::Action;
use crate::ui::components::Icon;
use crate::ui::platform::address;
use crate::ui::route::use_section;
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Its name in a link, as in `/records#simon`.
    pub id: &'static str,
    pub title: String,
    /// A few words that show while it is folded.
    #[prop_or_default]
    pub gist: String,
    /// An empty section is left out, unless a link leads to it.
    #[prop_or_default]
    pub is_empty: bool,
    pub children: Html,
}

/// A section that is folded until the player opens it, or follows a link to it.
#[component]
pub fn Fold(props: &Props) -> Html {
    let (store, id) = (use_store(), props.id);
    let section = use_section();
    let is_linked = section.is_some_and(|it| it.0 == id) || address::fragment() == format!("#{id}");
    // After the first render, the browser opens and closes it.
    let open = *use_memo(is_linked, |_| is_linked || store.unfolded.contains(&id));
    let ontoggle = store.on(move |event: Event| {
        let is_open = event
            .target_unchecked_into::<Element>()
            .has_attribute("open");
        Action::Unfold(id, is_open)
    });
    html! {
        if is_linked || !props.is_empty {
            <section {id} class="panel fold" aria-label={props.title.clone()} tabindex="-1">
                <details {open} {ontoggle}>
                    <summary>
                        <h2>{&props.title}</h2>{" "}
                        <span class="quiet">{&props.gist}</span>
                        {Icon::FORWARD.draw()}
                    </summary>
                    <div class="stack">{props.children.clone()}</div>
                </details>
            </section>
        }
    }
}
