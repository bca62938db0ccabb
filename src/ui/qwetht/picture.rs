use yew::prelude::*;

use crate::rules::qwetht::{Class, Phase, Run};
use crate::ui::platform::page;
use crate::ui::theme::scoped;

pub fn doodle(path: &str, class: &'static str) -> Html {
    let src = page::asset(&format!("qwetht/{path}.svg"));
    html! { <img key={path} {class} {src} alt="" width="200" height="200" draggable="false" /> }
}

pub fn hero(class: Class, look: u8) -> Html {
    doodle(
        &format!("heroes/{}-{look}", class.name().to_lowercase()),
        "hero",
    )
}

pub fn picture(run: Option<&Run>) -> Html {
    let class = classes!("picture", scoped(include_str!("picture.css")));
    let Some(run) = run else {
        return html! { <div {class}>{doodle("title", "world")}</div> };
    };
    let creature = run.encounter.as_ref().map(|encounter| &encounter.creature);
    let mut label = format!(
        "Your {} in {}",
        run.hero.class.name(),
        run.backdrop.description
    );
    if let Some(creature) = creature {
        label += &format!(", with {} {}", creature.article, creature.kind);
    }
    let (pose, banner) = match run.phase {
        Phase::Dead => ("fallen", "You died"),
        Phase::Victorious => ("flipping", "Victory!"),
        Phase::Survived => ("leaving", ""),
        Phase::Prologue | Phase::Facing => ("", ""),
    };
    html! {
        <div class={classes!(class, "framed", pose)}>
            <div class="stage" role="img" aria-label={label} style={format!("--progress:{}", run.progress())}>
                <Backdrop id={run.backdrop.id.clone()} />
                <div class="walker">{hero(run.hero.class, run.hero.look)}</div>
                <>{creature.map(|creature| doodle(&format!("creatures/{}", creature.id), "creature"))}</>
            </div>
            if !banner.is_empty() { <p class="banner">{banner}</p> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    id: String,
}

/// Keeps the last backdrop, to slide out as the new one slides in.
#[component]
fn Backdrop(Props { id }: &Props) -> Html {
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
