use yew::prelude::*;

use super::Screens;
use super::end_screen::EndScreen;
use super::pace::pace_control;
use crate::profile::Step;
use crate::store::sleuth::{Action, GameChoice, Sleuth};
use crate::ui::components::Frame;
use crate::ui::hooks::{use_settling, use_timer};
use crate::ui::platform::random;
use crate::ui::store::{use_game, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub which: GameChoice,
}

/// Keeps a game open in the store for as long as it is on the page, and keeps its time.
#[component]
pub fn GameScreen<G: Screens>(props: &Props) -> Html {
    let (sleuth, store) = (use_game::<Sleuth<G>>(), use_store());
    let dispatch = sleuth.on(|action| action);
    use_effect_with(props.which.clone(), move |which| {
        let (which, new_id) = (which.clone(), random());
        dispatch.emit(Action::Open { which, new_id });
        move || dispatch.emit(Action::Close)
    });

    let board = sleuth.board();
    let moment = board.as_ref().map(|board| (board.id, board.revision));
    let wait = board
        .as_ref()
        .and_then(|it| G::wait(it, store.settings.pace));
    let timed_out = use_mut_ref(|| None);
    let settling = use_settling(*timed_out.borrow());
    let on_time = moment.map(|(_, revision)| {
        sleuth.on(move |()| {
            timed_out.replace(moment);
            Action::Continue(revision)
        })
    });
    use_timer(
        moment,
        wait.filter(|_| !store.paused()),
        on_time.unwrap_or_default(),
    );

    let Some(board) = board else {
        return Html::default();
    };
    let name = (board.kind.day()).map_or_else(|| G::name(&board), |day| day.to_string());
    if board.step == Step::Over {
        html! {
            <Frame key={board.id} title={format!("Result: {name}")} {settling}>
                <EndScreen<G> {name} />
            </Frame>
        }
    } else {
        html! {
            <Frame key={board.id} title={name.clone()} game=true tools={pace_control(&store)}>
                {G::board(name, settling)}
            </Frame>
        }
    }
}
