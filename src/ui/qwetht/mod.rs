//! `/qwetht`.

mod choices;
mod instructions;
mod picture;
mod sounds;
mod status;

use yew::prelude::*;

use super::hooks::{use_choice, use_result, use_saved_game};
use super::platform::page;
use super::store::use_store;
use super::theme::scoped;
use super::widgets::{Frame, Icon, heading, icon_button};
use crate::profile::{Entry, Table};
use crate::rules::Ending;
use crate::rules::qwetht::{Phase, Qwetht, Run};

const INVITATION: &str = "Adventure calls. It has been calling for some time, and is starting to sound cross. Who will go?";

#[component]
pub fn QwethtPage() -> Html {
    let store = use_store();
    let game = use_saved_game::<Qwetht>();
    let instructions = use_choice::<()>();
    let run = game.run.as_ref();
    let phase = run.map(|run| run.phase);

    let said = run.map_or_else(|| INVITATION.to_owned(), status::announcement);
    let moved = game.beat() > 0;
    use_effect_with(said, move |said| {
        if moved {
            store.sound(sounds::on_entering(phase));
            page::announce(said);
            // Never onto a button: a second Enter must not make a fatal choice.
            page::follow_focus("body, :disabled, .choices *", ".choices");
        }
    });
    use_result(run.and_then(entry));

    let mood = match phase {
        Some(Phase::Dead) => "dead",
        Some(Phase::Victorious) => "victorious",
        None => "opening",
        Some(_) => "",
    };
    let tools = icon_button(Icon::HELP, "Instructions", instructions.choose(()));
    html! {
        <Frame title="QWETHT" game=true {tools}>
            <div class={classes!(mood, scoped(include_str!("qwetht.css")))}>
                <div class="tale">
                    <div class="story">
                        {heading(if run.is_some() { "unseen" } else { "" }, "QWETHT")}
                        <p>{run.map_or(INVITATION, |run| &run.text)}</p>
                        if let Some(roll) = run.and_then(|run| run.roll) { <p class="roll">{status::roll(roll)}</p> }
                    </div>
                    {picture::picture(run)}
                    <div class="choices" tabindex="-1" role="group" aria-label="Choices" data-deliberate="">
                        {choices::choices(run, &game.on(|action| action))}
                    </div>
                    if let Some(run) = run { {status::stats(run)} }
                </div>
                if instructions.get().is_some() { {instructions::instructions(instructions.clear())} }
            </div>
        </Frame>
    }
}

fn entry(run: &Run) -> Option<Entry> {
    let hero = &run.hero;
    let (ending, fate) = match (run.phase, &run.encounter) {
        (Phase::Victorious, _) => (Ending::Won, format!("reached {}", hero.destination)),
        (Phase::Dead, Some(last)) => (
            Ending::Lost,
            format!(
                "met {} the {} at {}%, and died",
                last.name,
                last.creature.kind,
                run.progress()
            ),
        ),
        _ => return None,
    };
    let note = format!("{}, {}, {fate}.", hero.name, hero.class.name());
    Some(Entry {
        note,
        ..Entry::new(run.id(), Table::qwetht(hero.class), ending, run.progress())
    })
}
