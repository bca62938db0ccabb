use std::rc::Rc;

use yew::prelude::*;

use super::challenge_card::ChallengeCard;
use super::end_screen::EndScreen;
use super::pace::shorten_deal;
use super::use_translated;
use super::{BoardHost, BoardView};
use crate::profile::Revision;
use crate::store::{Action, Board, BoardAction, ChallengeLink, GameChoice};
use crate::ui::components::{dead_end, waiting};
use crate::ui::i18n::t;
use crate::ui::platform::{boot, random};
use crate::ui::store::{Store, use_store};
use crate::ui::words::case_name;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub which: GameChoice,
    #[prop_or_default]
    pub challenge: Option<ChallengeLink>,
}

/// A game on this device.
#[component]
pub fn GameScreen<V: BoardView>(props: &Props) -> Html {
    let store = use_store();
    // The game whose challenge the player has accepted.
    let accepted = use_state(|| None);
    let Some(board) = use_open_game::<V>(props) else {
        return no_game(&store);
    };
    let name = (board.kind.day()).map_or_else(|| V::name(&board), case_name);
    let is_new = props.challenge.is_some() && board.revision.0 == 0 && *accepted != Some(board.id);
    if let Some(challenge) = store.challenge().filter(|_| is_new) {
        let on_begin = move |_| accepted.set(Some(board.id));
        return html! { <ChallengeCard {challenge} {name} {on_begin} /> };
    }
    let result = html! { <EndScreen<V> board={&board} name={name.clone()} /> };
    html! { <BoardHost<V> {board} {name} on_action={on_board_action(&store)} {result} /> }
}

/// Keeps the game open in the store for as long as the component is on the page.
#[hook]
pub fn use_open_game<V: BoardView>(props: &Props) -> Option<Rc<Board<V>>> {
    let store = use_store();
    let dispatch = store.dispatcher();
    let on_dealt = on_board_action(&store).reform(|revision| (revision, BoardAction::Continue));
    use_effect_with(props.clone(), move |props| {
        let (which, new_id) = (props.which.clone(), random());
        dispatch.emit(Action::OpenGame { which, new_id });
        if let Some(link) = props.challenge.clone() {
            dispatch.emit(Action::Challenge(link));
        }
        // A challenge's deal begins only once it is accepted, so it is shown in full.
        let spent = boot::take_time_spent_dealing().filter(|_| props.challenge.is_none());
        let timer = spent.and_then(|spent| shorten_deal(spent, on_dealt));
        move || {
            drop(timer);
            dispatch.emit(Action::CloseGame);
        }
    });
    use_translated(store.board.as_ref().and_then(V::pick))
}

pub fn on_board_action(store: &Store) -> Callback<(Revision, BoardAction)> {
    store.on(|(revision, action)| Action::Board(revision, action))
}

/// What to show while no game is open.
pub fn no_game(store: &Store) -> Html {
    match store.is_game_gone {
        true => dead_end(&t!("board-gone-title"), &t!("board-gone"), Html::default()),
        // The deck's words have not come yet.
        false if store.board.is_some() => waiting(),
        false => Html::default(),
    }
}
