use yew::prelude::*;

use super::end_screen::EndScreen;
use super::pace::{pace_control, shorten_deal, use_pace};
use super::{BoardProps, Screens};
use crate::profile::Step;
use crate::store::BoardAction;
use crate::store::sleuth::{Action, GameChoice, Sleuth};
use crate::ui::components::Frame;
use crate::ui::platform::random;
use crate::ui::store::{use_game, use_store};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub which: GameChoice,
    /// The moves of a game to beat, from the link.
    pub challenge: Option<String>,
}

/// Keeps a game open in the store for as long as it is on the page, and keeps its time.
#[component]
pub fn GameScreen<G: Screens>(props: &Props) -> Html {
    let (sleuth, store) = (use_game::<Sleuth<G>>(), use_store());
    let dispatch = sleuth.on(|action| action);
    let on_time = sleuth.on(|revision| Action::Board(revision, BoardAction::Continue));
    let on_dealt = on_time.clone();
    use_effect_with(props.clone(), move |props| {
        let (which, new_id) = (props.which.clone(), random());
        dispatch.emit(Action::Open { which, new_id });
        if let Some(moves) = props.challenge.clone() {
            dispatch.emit(Action::Challenge(moves));
        }
        let timer = shorten_deal(on_dealt);
        move || {
            drop(timer);
            dispatch.emit(Action::Close);
        }
    });
    let board = sleuth.board();
    let settling = use_pace::<G>(board.as_deref(), on_time);

    let Some(board) = board else {
        return Html::default();
    };
    let name = (board.kind.day()).map_or_else(|| G::name(&board), |day| day.to_string());
    let (id, revision) = (board.id, board.revision);
    if board.step == Step::Over {
        html! {
            <Frame key={id} title={format!("Result: {name}")} {settling}>
                <EndScreen<G> {name} />
            </Frame>
        }
    } else {
        let act = sleuth.on(move |action| Action::Board(revision, action));
        html! {
            <Frame key={id} title={name.clone()} game=true tools={pace_control(&store)}>
                {G::board(BoardProps { board, name, settling, act })}
            </Frame>
        }
    }
}
