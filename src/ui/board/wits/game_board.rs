use stylist::yew::use_style;
use yew::prelude::*;

use super::accusation::Accusation;
use super::controls::{calls, replies};
use super::hand::Hand;
use super::intent::{Intent, Press, Response};
use super::lineup::Lineup;
use super::scoreline::scoreline;
use super::stats::stats;
use super::table::Table;
use crate::profile::Step;
use crate::rules::sleuth::wits::Move;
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
    let moment = (board.as_ref()).map(|it| (it.view.seen.notebook, it.view.reply));
    let pointed = use_state(|| (None, Intent::default()));
    let intent = if pointed.0 == moment {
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
    // The focus rests on the hand, not on a button, so that an Enter too many makes no move.
    use_effect_with(board.as_ref().map(|board| board.step), |_| {
        focus::move_from("body, :disabled, .hand, .lineup", "[data-resting]");
    });
    let Some(board) = board else {
        return Html::default();
    };

    let (seat, revision) = (board.view.seen.seat, board.revision);
    let play = wits.on(move |choice| Action::Play(revision, Move { seat, choice }));
    let shown = board.clone();
    let on_press = Callback::from(move |press| match intent.press(press, &shown) {
        Some(Response::Play(choice)) => play.emit(choice),
        Some(Response::Point(next)) => {
            if next.naming && !intent.naming {
                // Not to a face, or a second Enter would accuse it.
                focus::move_to(".lineup");
            }
            pointed.set((moment, next));
        }
        None => {}
    });
    let mut letters = vec![Press::Answer, Press::Accuse];
    letters.extend(board.view.seen.hand.iter().map(Press::Card));
    let on_letter = on_press.reform(move |at: usize| *letters.get(at).unwrap_or(&Press::Cancel));
    let to_board = on_press.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            to_board.emit(Press::Cancel);
        }
    };
    let (narrator, waiting) = (WitsNarrator::new(&board), board.step != Step::Choosing);
    // Elsewhere a late Continue only hurries the game, but here it would take a result away.
    let settling = props.settling && board.step == Step::Revealed;

    html! {
        <div class={style} {onkeydown}>
            {heading("visually-hidden", &format!("Sleuth: {}", props.name))}
            <div class="top">
                <Speaker rival={narrator.rival()} line={narrator.remark()} />
                if let Some(par) = board.par { <p class="par">{"Par "}<b>{par}</b></p> }
                {icon_button(Icon::STATS, "Game stats", dialog.opener(()))}
            </div>
            {scoreline(&board)}
            <Table board={&board} {intent} />
            <Lineup board={&board} {intent} {suspicion} on_press={&on_press} />
            <Hand board={&board} {intent} {suspicion} on_pick={on_press.reform(Press::Card)} />
            {calls(&board, intent, &store.settings, &on_press)}
            <div class="replies">
                {replies(&board, intent, &on_press)}
                <button type="button" class="button" disabled={!waiting}
                    data-resting={flag(waiting)} data-settling={flag(settling)}
                    onclick={wits.on(move |_| Action::Continue(revision))}>{"Continue"}</button>
            </div>
            if board.accused().is_some() { <Accusation board={&board} /> }
            <Shortcuts keys="12345678" on_press={on_press.reform(Press::Call)} />
            <Shortcuts keys="axqwe" on_press={on_letter} />
            if dialog.current().is_some() {
                <StatsModal assisted={board.assisted} on_close={dialog.closer()}>
                    {stats(&board, &store)}
                </StatsModal>
            }
        </div>
    }
}
