use yew::prelude::*;

use super::end_screen::EndScreen;
use super::game_board::GameBoard;
use super::pace::{pace_control, wait};
use crate::profile::{GameKind, SavedGame};
use crate::rules::sleuth::Length;
use crate::store::sleuth::{Action, Sleuth, Which};
use crate::ui::components::Frame;
use crate::ui::hooks::use_timer;
use crate::ui::platform::random;
use crate::ui::store::{use_game, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub which: Which,
}

/// Keeps a game open in the store for as long as it is on the page, and keeps its time.
#[component]
pub fn GameScreen(props: &Props) -> Html {
    let (sleuth, store) = (use_game::<Sleuth>(), use_store());
    let dispatch = sleuth.on(|action| action);
    use_effect_with(props.which.clone(), move |which| {
        let (which, new_id) = (which.clone(), random());
        dispatch.emit(Action::Open { which, new_id });
        move || dispatch.emit(Action::Close)
    });

    let open = sleuth.open.as_deref();
    let wait = open.and_then(|game| wait(game.step(), store.settings.pace));
    let on_time = open
        .map(SavedGame::revision)
        .map(|at| sleuth.on(move |()| Action::Continue(at)));
    let moment = open.map(|game| (game.id, game.revision()));
    use_timer(
        moment,
        wait.filter(|_| !store.paused()),
        on_time.unwrap_or_default(),
    );

    let Some(game) = open else {
        return Html::default();
    };
    let name = name_of(game);
    if game.in_progress() {
        html! {
            <Frame key={game.id} title={name.clone()} game=true tools={pace_control(&store)}>
                <GameBoard {name} />
            </Frame>
        }
    } else {
        html! {
            <Frame key={game.id} title={format!("Result: {name}")}>
                <EndScreen {name} />
            </Frame>
        }
    }
}

fn name_of(saved: &SavedGame) -> String {
    let setup = saved.game().setup();
    match (saved.kind, setup.length) {
        (GameKind::Daily(day), _) => day.to_string(),
        (GameKind::Regular, Length::Quick) => format!("Quick case: {}", setup.opponent().name()),
        (GameKind::Regular, Length::Full) => setup.opponent().name().to_owned(),
    }
}
