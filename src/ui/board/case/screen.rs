use std::rc::Rc;

use yew::prelude::*;

use super::Briefing;
use super::after_cards::AfterCards;
use super::clue_slip::ClueSlip;
use super::notes::NotesButton;
use crate::profile::Subject;
use crate::store::{Action, CaseView, InquiryAction, WitsView};
use crate::ui::board::BoardHost;
use crate::ui::board::challenge_card::challenge_line;
use crate::ui::board::end_screen::EndScreen;
use crate::ui::board::game_screen::{Props, no_game, on_board_action, use_open_game};
use crate::ui::casebook::casebook;
use crate::ui::components::not_found;
use crate::ui::i18n::t;
use crate::ui::rivals::Rival;
use crate::ui::store::use_store;
use crate::ui::words::case_name;

/// A Battle of Wits on this device, and its mystery.
#[component]
pub fn CaseScreen(props: &Props) -> Html {
    let store = use_store();
    let board = use_open_game::<WitsView>(props);
    let game = board.as_ref().map(|it| (it.id, it.has_clues));
    let sealed = use_memo(game, |_| store.sealed_mystery(&casebook()));
    let Some(board) = board else {
        return no_game(&store);
    };
    let on_action = on_board_action(&store);
    let Some(view) = (*sealed).as_ref().and_then(|it| store.case_view(it)) else {
        // A Daily Case has no mystery if it was finished without one, or has become a replay.
        let name = board
            .kind
            .day()
            .map_or_else(|| t!("mystery-replay"), case_name);
        let result = html! { <EndScreen<WitsView> board={&board} name={name.clone()} /> };
        return match board.has_clues {
            true => not_found(),
            false => html! { <BoardHost<WitsView> {board} {name} {on_action} {result} /> },
        };
    };

    let (name, view) = (name_of(&view), Rc::new(view));
    let act = store.on(Action::Inquiry);
    if !view.is_briefed {
        let (scenario, rival) = (view.scenario.clone(), Rival::among(board.seats));
        let on_begin = act.reform(|()| InquiryAction::Begin);
        let note = store.challenge().map(|it| challenge_line(&it));
        return html! { <Briefing {name} {scenario} {rival} {note} {on_begin} /> };
    }
    let state = store.clone();
    let on_name = Callback::from(move |suspect| {
        if let Some(action) = (*sealed)
            .as_ref()
            .and_then(|it| state.name_culprit_action(it, suspect))
        {
            act.emit(action);
        }
    });
    let result = html! { <AfterCards board={&board} view={&view} name={name.clone()} {on_name} /> };
    let tools = html! { <NotesButton view={&view} name={name.clone()} /> };
    let slip = board.is_clue_won_now().then(|| {
        html! { <ClueSlip view={&view} is_late={board.accused().is_some()} /> }
    });
    html! {
        <BoardHost<WitsView> {board} {name} {on_action} {result} {tools}>
            {slip}
        </BoardHost<WitsView>>
    }
}

/// "Case 3", or "Daily Case 7".
fn name_of(view: &CaseView) -> String {
    match &view.subject {
        Subject::Daily(day) => case_name(*day),
        Subject::Case(_) => {
            let number = view.case.as_ref().map_or(0, |it| it.number);
            t!("site-case-number", number)
        }
    }
}
