use yew::prelude::*;

use crate::profile::Draft;
use crate::ui::components::{Icon, icon_button};
use crate::ui::i18n::t;

/// For a narrow screen, which shows either the attributes or one card: chooses which.
pub fn pager(
    draft: &Draft,
    selected: usize,
    shows_attributes: bool,
    on_select: &Callback<usize>,
    on_view: Callback<bool>,
) -> Html {
    let count = draft.cards.len().max(1);
    let step = |by: usize| on_select.reform(move |_| (selected + by) % count);
    let view = |label, is_attributes: bool| {
        html! {
            <button type="button" class="button" onclick={on_view.reform(move |_| is_attributes)}
                aria-pressed={(shows_attributes == is_attributes).to_string()}>{label}</button>
        }
    };
    html! {
        <div class="pager">
            <div class="views">
                {view(t!("workshop-view-cards"), false)}
                {view(t!("workshop-view-attributes"), true)}
            </div>
            if !shows_attributes {
                <div class="steps" data-rapid="">
                    {icon_button(Icon::BACK, &t!("workshop-previous-card"), step(count - 1))}
                    <p aria-live="polite">
                        {t!("workshop-card-of", number = selected + 1, count)}
                    </p>
                    {icon_button(Icon::FORWARD, &t!("workshop-next-card"), step(1))}
                </div>
            }
        </div>
    }
}
