use yew::prelude::*;

use crate::profile::{Removed, Workshop};
use crate::store::workshop::WorkshopAction;
use crate::ui::components::controls::button;
use crate::ui::components::{Icon, icon_button};
use crate::ui::i18n::{t, text};

/// Offers to undo the last removal or overwrite, even from another tab or before a reload.
pub fn undo_bar(workshop: &Workshop, dispatch: &Callback<WorkshopAction>) -> Html {
    let on = |action: WorkshopAction| dispatch.reform(move |_| action.clone());
    html! {
        <div class="undo" role="status">
            if let Some(removed) = workshop.removed.last() {
                if let Some(obstacle) = workshop.undo_obstacle() {
                    <p>{format!("{} {}", describe(removed, workshop), text(&obstacle))}</p>
                } else {
                    <p>{describe(removed, workshop)}</p>
                    {button("button", t!("workshop-undo"), on(WorkshopAction::Undo))}
                }
                {icon_button(Icon::CLOSE, &t!("workshop-forget"), on(WorkshopAction::Forget))}
            }
        </div>
    }
}

/// Undo may be for another deck than the open one, so it names its own.
fn describe(removed: &Removed, workshop: &Workshop) -> String {
    let removal = removed.description();
    match workshop.get(removed.deck) {
        Some(draft) => t!("workshop-removal-in-deck", deck = draft.label(), removal),
        None => text(&removal),
    }
}
