use std::rc::Rc;

use yew::prelude::*;

use super::pace::{pace_control, use_pace};
use super::{BoardProps, BoardView};
use crate::profile::{Revision, Step};
use crate::store::{Board, BoardAction};
use crate::ui::announce::{announce, use_own_commentary};
use crate::ui::components::Frame;
use crate::ui::i18n::t;
use crate::ui::platform::announcer;
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props<V: BoardView> {
    pub board: Rc<Board<V>>,
    /// What the game is called, such as its level or its room.
    pub name: String,
    /// Receives the action for each press and timer, with the revision that was on the screen.
    pub on_action: Callback<(Revision, BoardAction)>,
    /// Replaces the board once the game is over.
    pub result: Html,
    /// Replaces the variant's own board.
    #[prop_or_default]
    pub draw: Option<Callback<BoardProps<V>, Html>>,
    /// More controls for the header.
    #[prop_or_default]
    pub tools: Html,
    /// Drawn on top of the board.
    #[prop_or_default]
    pub children: Html,
}

/// Draws a game, times its waits and announces it, whether it is local or online.
#[component]
pub fn BoardHost<V: BoardView>(props: &Props<V>) -> Html {
    let (store, board, name) = (use_store(), props.board.clone(), props.name.clone());
    let (id, revision) = (board.id, board.revision);
    let act = props.on_action.reform(move |action| (revision, action));
    let settling = use_pace(&board, act.reform(|()| BoardAction::Continue));

    use_own_commentary();
    let (shown, state) = (board.clone(), store.clone());
    let announced = use_mut_ref(|| None);
    use_effect_with((id, revision), move |_| {
        // The next player must not be able to read the previous player's announcements.
        if shown.step == Step::HandOver {
            announcer::clear();
        }
        if announced.replace(Some(id)) != Some(id) {
            announce(&state, V::recap(&shown), &[]);
        }
        let text = V::announcement(&shown, &state.records);
        announce(&state, Some(text), &V::tones(&shown));
    });

    if board.step == Step::Over {
        // With the board's key, the frame would change shape and lay the board out once more.
        return html! {
            <Frame key={format!("{id}-result")} title={t!("board-result-title", name)} {settling}>
                {props.result.clone()}
            </Frame>
        };
    }
    let tools = html! { <>{pace_control(&store)}{props.tools.clone()}</> };
    let draw = props.draw.clone().unwrap_or_else(|| V::draw.into());
    html! {
        <Frame key={id} title={name.clone()} game=true {tools}>
            {draw.emit(BoardProps { board, name, settling, act })}
            {props.children.clone()}
        </Frame>
    }
}
