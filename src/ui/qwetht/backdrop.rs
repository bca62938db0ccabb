use yew::prelude::*;

use super::doodles::doodle;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

/// Keeps the previous backdrop, so that it can slide out as the new one slides in.
#[component]
pub fn Backdrop(Props { id }: &Props) -> Html {
    let shown = use_mut_ref(|| (None, id.clone()));
    let (last, current) = &mut *shown.borrow_mut();
    if current != id {
        *last = Some(std::mem::replace(current, id.clone()));
    }
    let class = if last.is_some() {
        "backdrop arriving"
    } else {
        "backdrop"
    };
    let layers = last
        .iter()
        .map(|last| (last, "backdrop departing"))
        .chain([(id, class)]);
    html! { <>{for layers.map(|(id, class)| doodle(&format!("backdrops/{id}"), class))}</> }
}
