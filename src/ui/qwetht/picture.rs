use stylist::yew::use_style;
use yew::prelude::*;

use super::backdrop::Backdrop;
use super::doodles::{doodle, hero};
use crate::rules::qwetht::{Phase, Qwetht, Run};
use crate::ui::i18n::t;
use crate::ui::page_state::use_page_state;

/// The hero, the backdrop and the current obstacle.
#[component]
pub fn Picture() -> Html {
    let game = use_page_state::<Qwetht>();
    let style = use_style(include_str!("picture.css"));
    let class = classes!("picture", style);
    let Some(run) = &game.run else {
        return html! { <div {class}>{doodle("title", "world")}</div> };
    };
    let creature = run.encounter.as_ref().map(|encounter| &encounter.creature);
    let prop = run
        .encounter
        .as_ref()
        .and_then(|it| it.situation.prop.as_ref());
    let (pose, banner) = match run.phase {
        Phase::Dead => ("fallen", Some(t!("qwetht-died"))),
        Phase::Victorious => ("flipping", Some(t!("qwetht-victory"))),
        Phase::Survived => ("leaving", None),
        Phase::Prologue | Phase::Facing => ("", None),
    };
    html! {
        <div class={classes!(class, "framed", pose)}>
            <div class="stage" role="img" lang="en" aria-label={scene(run)}
                style={format!("--progress:{}", run.progress())}>
                <Backdrop id={run.backdrop.id.clone()} />
                <>{prop.map(|it| doodle(&format!("props/{}", it.id), "prop"))}</>
                <div class="walker">{hero(run.hero.class, run.hero.look)}</div>
                <>{creature.map(|it| doodle(&format!("creatures/{}", it.id), "creature"))}</>
            </div>
            if let Some(banner) = banner { <p class="banner">{banner}</p> }
        </div>
    }
}

/// The picture's alternative text. It is made of the story's words, so it is English.
fn scene(run: &Run) -> String {
    let class = run.hero.class.story_name();
    let mut scene = format!("Your {class} in {}", run.backdrop.description);
    if let Some(encounter) = &run.encounter {
        let creature = &encounter.creature;
        scene += &format!(", with {} {}", creature.article, creature.kind);
        if let Some(prop) = &encounter.situation.prop {
            scene += &format!(" and {}", prop.description);
        }
    }
    scene
}
