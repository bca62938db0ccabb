use stylist::yew::use_style;
use yew::prelude::*;

use super::accusation::Accusation;
use super::controls::{calls, replies};
use super::hand::Hand;
use super::intent::{Intent, may_accuse};
use super::lineup::Lineup;
use super::scoreline::scoreline;
use super::stats::stats;
use super::table::Table;
use crate::profile::Step;
use crate::rules::sleuth::wits::{Choice, Move};
use crate::store::sleuth::Action;
use crate::store::wits::Wits;
use crate::ui::components::{Icon, Shortcuts, Speaker, StatsModal, heading, icon_button};
use crate::ui::hooks::{flag, use_dialog};
use crate::ui::narration::WitsNarrator;
use crate::ui::platform::focus;
use crate::ui::sheet;
use crate::ui::store::{use_game, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the game is called, such as its level.
    pub name: String,
    /// Whether a timer has only just moved the game on.
    pub settling: bool,
}

/// The store's open game of Battle of Wits.
#[component]
pub fn GameBoard(props: &Props) -> Html {
    let (wits, store) = (use_game::<Wits>(), use_store());
    let style = use_style(sheet!("board/wits/game_board.css"));
    let dialog = use_dialog();
    let board = wits.board();
    // An intent lasts until the next move is made, by either seat.
    let notebook = board.as_ref().map(|board| board.view.seen.notebook);
    let pointed = use_state(|| (None, Intent::default()));
    let intent = if pointed.0 == notebook {
        pointed.1
    } else {
        Intent::default()
    };
    let hints = board
        .as_ref()
        .is_some_and(|it| it.has_hints(&store.settings));
    let suspicion = *use_memo((board.clone(), hints), |(board, hints)| {
        board.as_ref().filter(|_| *hints)?.suspicion()
    });
    // The focus rests on the hand, not on a button, so that an Enter meant for Continue makes no move.
    use_effect_with(board.as_ref().map(|board| board.step), |_| {
        focus::move_from("body, :disabled, .hand", "[data-resting]");
    });
    let Some(board) = board else {
        return Html::default();
    };

    let (seat, revision, selected) = (
        board.view.seen.seat,
        board.revision,
        intent.selected(&board),
    );
    let point = Callback::from(move |intent| pointed.set((notebook, intent)));
    let play = wits.on(move |choice| Action::Play(revision, Move { seat, choice }));
    let play_if = play.filter_reform(|choice: Option<Choice>| choice);
    let play_if = Callback::from(move |choice| _ = play_if.emit(choice));
    let on_pick = point.reform(move |card| Intent {
        card: Some(card),
        order: None,
        ..intent
    });
    let on_order = point.reform(move |at| Intent {
        order: Some(at),
        ..intent
    });
    let on_call = play_if.reform(move |at| Some(Choice::Call(selected?, at)));
    let on_answer = play_if.reform(move |()| selected.map(Choice::Answer));
    let on_suspect = match intent.naming {
        true => {
            let board = board.clone();
            play_if.reform(move |suspect| intent.accusation(suspect, &board))
        }
        false => point.reform(move |card| Intent {
            suspect: (intent.suspect != Some(card)).then_some(card),
            ..intent
        }),
    };
    let on_accuse = match intent.suspect.and_then(|it| intent.accusation(it, &board)) {
        Some(accusation) => play.reform(move |()| accusation),
        None if may_accuse(&board) => point.reform(move |()| {
            if !intent.naming {
                focus::move_to(".lineup button");
            }
            Intent {
                naming: !intent.naming,
                ..intent
            }
        }),
        None => Callback::noop(),
    };
    let hand: Vec<_> = board.view.seen.hand.iter().collect();
    let on_key = {
        let (on_pick, on_answer, on_accuse) =
            (on_pick.clone(), on_answer.clone(), on_accuse.clone());
        move |key: usize| match key {
            0 => on_answer.emit(()),
            1 => on_accuse.emit(()),
            _ => hand
                .get(key - 2)
                .iter()
                .for_each(|&&card| on_pick.emit(card)),
        }
    };
    let (narrator, waiting) = (WitsNarrator::new(&board), board.step != Step::Choosing);
    // Elsewhere a late Continue only hurries the game, but here it would take a result away.
    let settling = props.settling && board.step == Step::Revealed;

    html! {
        <div class={style}>
            {heading("visually-hidden", &format!("Sleuth: {}", props.name))}
            <div class="top">
                <Speaker rival={narrator.rival()} line={narrator.remark()} />
                {icon_button(Icon::STATS, "Game stats", dialog.opener(()))}
            </div>
            {scoreline(&board)}
            <Table board={&board} {intent} />
            <Lineup board={&board} {intent} {suspicion} {on_suspect} on_order={&on_order} />
            <Hand board={&board} {intent} {suspicion} {on_pick} />
            {calls(&board, intent, &store.settings, &on_call, &on_order)}
            <div class="replies">
                {replies(&board, intent, &on_answer, &on_accuse)}
                <button type="button" class="button" disabled={!waiting}
                    data-resting={flag(waiting)} data-settling={flag(settling)}
                    onclick={wits.on(move |_| Action::Continue(revision))}>{"Continue"}</button>
            </div>
            if board.accused().is_some() { <Accusation board={&board} /> }
            <Shortcuts keys="12345678" on_press={on_call} />
            <Shortcuts keys="axqwe" on_press={on_key} />
            if dialog.current().is_some() {
                <StatsModal assisted={board.assisted} on_close={dialog.closer()}>
                    {stats(&board, &store)}
                </StatsModal>
            }
        </div>
    }
}
