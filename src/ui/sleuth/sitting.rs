use std::rc::Rc;

use yew::prelude::*;

use super::end_screen::end_screen;
use super::game_board::GameBoard;
use super::narration::Narrator;
use super::pace::{pace_control, wait};
use super::sounds;
use crate::profile::{Case, Cases, DailyCases, Document};
use crate::rules::sleuth::{Action, Phase};
use crate::ui::hooks::{GameHandle, Source, use_event, use_game, use_result, use_timer};
use crate::ui::platform::{Browser, page};
use crate::ui::route::use_go;
use crate::ui::store::{Store, use_store};
use crate::ui::widgets::Frame;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game as it stood when it was opened.
    pub case: Rc<Case>,
    pub on_replay: Callback<Case>,
}

/// Runs one game: its clock, its saving, its commentary and its result.
#[component]
pub fn Sitting(props: &Props) -> Html {
    let (store, go) = (use_store(), use_go());
    let case = use_game(
        || (*props.case).clone(),
        |store, case: &GameHandle<Case>| save(store, case),
    );
    let act = case.on(|action| action);
    let (phase, moves) = (case.game.phase(), case.game.actions().len() as u32);

    let (speaker, now) = (store.clone(), case.clone());
    use_effect_with(moves, move |_| {
        let scene = now.game.scene();
        let narrator = Narrator::new(&scene, &speaker.settings);
        page::announce(&narrator.announcement());
        speaker.sound(sounds::on_entering(scene.phase, &narrator));
    });
    let hinted = case.clone();
    use_effect_with(
        store.settings.hints && phase == Phase::Choosing && !case.assisted,
        move |&shown| {
            if shown {
                hinted.replace(Case {
                    assisted: true,
                    ..(*hinted).clone()
                });
            }
        },
    );
    let wait = wait(phase, store.settings.pace).filter(|_| !store.paused());
    use_timer(moves, wait, act.reform(|()| Action::Continue));
    use_result(case.entry());
    use_event(
        Source::Window,
        &["storage"],
        follow_other_tabs(&store, &case),
    );

    let setup = case.game.setup();
    let name = match case.day {
        Some(day) => day.to_string(),
        None if setup.quick => format!("Quick case: {}", setup.opponent.name()),
        None => setup.opponent.name().to_owned(),
    };
    match case.outcome() {
        Some(outcome) => html! {
            <Frame title={format!("Result: {name}")}>
                {end_screen(&store, &case, outcome, &name, &go, &props.on_replay)}
            </Frame>
        },
        None => html! {
            <Frame title={name.clone()} game=true tools={pace_control(&store)}>
                <GameBoard scene={case.game.scene()} {name} assisted={case.assisted} {act} />
            </Frame>
        },
    }
}

fn save(store: &Store, case: &Case) {
    match case.day {
        Some(_) => _ = store.edit(|daily: &mut DailyCases| daily.keep(case.clone())),
        None => _ = store.edit(|cases: &mut Cases| cases.keep(case.clone())),
    }
}

/// When another tab plays this same game further, this one catches up, so that a stale tab
/// neither undoes moves nor gives a second try.
fn follow_other_tabs(store: &Store, case: &GameHandle<Case>) -> Callback<Event> {
    let (store, case) = (store.clone(), case.clone());
    Callback::from(move |event| {
        let stored = match case.day {
            Some(_) if Browser.changed(&event, DailyCases::KEY) => store.load::<DailyCases>().0,
            None if Browser.changed(&event, Cases::KEY) => store.load(),
            _ => return,
        };
        if let Some(further) = stored.0.into_iter().find(|it| it.is_further_than(&case)) {
            case.replace(further);
        }
    })
}
