use stylist::yew::use_style;
use yew::prelude::*;

use super::draw_pile::DrawPile;
use super::middle::Middle;
use super::notebook::Notebook;
use super::pile::Pile;
use super::scoreline::scoreline;
use super::seats::near_seat;
use super::side_seat::SideSeat;
use super::stats::stats;
use crate::deck::CardId;
use crate::profile::{Settings, Step};
use crate::rules::sleuth::Move;
use crate::store::{BoardAction, ClassicBoard, ClassicView, Setting};
use crate::ui::board::BoardProps;
use crate::ui::board::pace::paced;
use crate::ui::components::{
    Card, CardFace, Icon, Modal, Shortcuts, StatsModal, heading, icon_button, use_preloaded,
};
use crate::ui::hooks::{flag, use_dialog};
use crate::ui::i18n::t;
use crate::ui::platform::focus;
use crate::ui::store::use_store;

#[derive(Clone, Copy)]
enum Dialog {
    Stats,
    Notebook,
}

/// A classic game, as the person holding the device may see it.
#[component]
pub fn GameBoard(props: &BoardProps<ClassicView>) -> Html {
    let (board, act, store) = (&props.board, &props.act, use_store());
    let style = use_style(include_str!("game_board.css"));
    let desk = use_style(include_str!("desk.css"));
    let dialog = use_dialog();
    // Focus goes to the card, not to one of its buttons, so that an Enter meant for Continue can
    // neither make a call nor reveal a card.
    use_effect_with(board.step, |_| {
        focus::move_from("body, :disabled, .seat", "[data-resting]");
    });

    use_preloaded(pictures_to_come(board));

    let (seat, called) = (board.view.seat, board.called());
    let on_call = act.reform(|attribute| BoardAction::Play(Move::Classic(attribute)));
    let on_continue = act.reform(|_| BoardAction::Continue);
    let on_reveal = act.reform(|_| BoardAction::RevealCard);
    let (choosing, waiting) = (board.step == Step::Choosing, board.can_continue());
    // At other steps a late Continue only skips a wait, but here it would hide the round's result.
    let settling = props.settling && board.step == Step::Revealed;
    let (deck, notebook, settings) = (&board.view.deck, &board.view.notebook, &store.settings);

    let on_stats = dialog.opener(Dialog::Stats);
    let beside = settings.notebook;
    let on_beside = store.on_setting(move |_| Setting::Notebook(!beside));

    let pile = |place| {
        let card = board.face_up(place).map(|card| match place == seat {
            true => html! {
                <Card face={own_face(board, card, settings)} {called} on_call={on_call.clone()}
                    enabled={choosing} show_keys={settings.shortcuts} />
            },
            false if board.shows_whole_cards() => html! {
                <Card face={CardFace::of(deck, card)} {called} />
            },
            false => html! {
                <Card face={CardFace::of(deck, card).blurred_except(called)} {called} />
            },
        });
        html! { <Pile {board} seat={place} on_reveal={&on_reveal}>{card}</Pile> }
    };
    let others = board.seats.seats_from(near_seat(board)).skip(1);
    // The cards' movements are timed in beats, so that they fit the waits at any pace.
    let beat = paced(100, settings.pace, false).map(|beat| format!("--beat:{beat}ms"));

    let table = html! {
        <div class={style} style={beat} data-first-choice={flag(board.is_first_choice())}>
            {heading("visually-hidden", &t!("classic-heading", name = props.name))}
            {scoreline(board)}
            {pile(near_seat(board))}
            if board.seats.count() == 2 {
                {for others.map(pile)}
            } else {
                <div class="others">for seat in others { <SideSeat {board} {seat} /> }</div>
            }
            <Middle {board} />
            <div class="controls">
                <DrawPile {deck} cards={notebook.draw_pile().to_vec()} />
                <button type="button" class="button primary continue" disabled={!waiting}
                    data-resting={flag(waiting)} data-settling={flag(settling)}
                    onclick={on_continue}>{t!("classic-continue")}</button>
                <div class="papers">
                    {icon_button(Icon::STATS, &t!("classic-stats"), on_stats)}
                    // The CSS shows only one of these buttons, depending on the space.
                    {notebook_button(None, dialog.opener(Dialog::Notebook))}
                    {notebook_button(Some(beside), on_beside)}
                </div>
            </div>
            <Shortcuts keys="12345678" on_press={on_call} />
            {match dialog.current() {
                Some(Dialog::Stats) => html! {
                    <StatsModal assisted={board.assisted} on_close={dialog.closer()}>
                        {stats(board)}
                    </StatsModal>
                },
                Some(Dialog::Notebook) => html! {
                    <Modal title={t!("classic-notebook")} on_close={dialog.closer()}>
                        <Notebook {board} />
                    </Modal>
                },
                None => Html::default(),
            }}
        </div>
    };
    html! {
        <div class={desk}>
            <div class="table-room">{table}</div>
            if beside {
                <aside class="stack" aria-label={t!("classic-notebook")}>
                    <h2>{t!("classic-notebook")}</h2>
                    <Notebook {board} />
                </aside>
            }
        </div>
    }
}

/// Pictures to preload after the first call. All dealt cards are included, so none is given away.
fn pictures_to_come(board: &ClassicBoard) -> Vec<String> {
    const MAX_PICTURES: usize = 32;
    let (deck, notebook) = (&board.view.deck, &board.view.notebook);
    if board.revision.0 == 0 || notebook.dealt() > MAX_PICTURES {
        return Vec::new();
    }
    let dealt = (0..deck.card_count()).filter(|card| !notebook.sitting_out().contains(card));
    dealt.map(|card| deck.card(card).image.clone()).collect()
}

/// `expanded` is set for the button that opens the notebook beside the table.
fn notebook_button(expanded: Option<bool>, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="notebook" aria-expanded={expanded.map(|it| it.to_string())}
            {onclick}>{Icon::NOTEBOOK.draw()}{t!("classic-notebook")}</button>
    }
}

fn own_face(board: &ClassicBoard, card: CardId, settings: &Settings) -> CardFace {
    let face = CardFace::of(&board.view.deck, card);
    match board.view.matchup() {
        Some(matchup) if board.has_hints(settings) && board.step == Step::Choosing => {
            face.with_hints(matchup)
        }
        _ => face,
    }
}
