//! The classic game's board and debrief.

mod debrief_chart;
mod debrief_panel;
mod draw_pile;
mod game_board;
mod lesson;
mod middle;
mod notebook;
mod pile;
mod places;
mod scoreline;
mod seats;
mod share_text;
mod side_card;
mod side_seat;
mod stats;
mod tones;

use std::rc::Rc;

use yew::prelude::*;

use super::pace::{DEALING, paced};
use super::{BoardProps, BoardView, Report};
use crate::deck::Deck;
use crate::profile::{Pace, Records, Step};
use crate::rules::Ending;
use crate::rules::sleuth::classic::Debrief;
use crate::rules::sleuth::{Game, Length, Variant};
use crate::store::{AnyBoard, ClassicBoard, ClassicView};
use crate::ui::components::portrait;
use crate::ui::i18n::t;
use crate::ui::narration::{ClassicNarrator, as_sentence};
use crate::ui::platform::audio::Tone;
use crate::ui::words::table_name;
use debrief_panel::DebriefPanel;
use game_board::GameBoard;

impl BoardView for ClassicView {
    const VARIANT: Variant = Variant::Classic;

    fn pick(board: &AnyBoard) -> Option<Rc<ClassicBoard>> {
        board.classic()
    }

    fn deck(&self) -> &Rc<Deck> {
        &self.deck
    }

    fn set_deck(&mut self, deck: Rc<Deck>) {
        self.deck = deck;
    }

    fn name(board: &ClassicBoard) -> String {
        let table = table_name(board.seats);
        match board.view.length {
            Length::Quick => t!("classic-quick-case", table),
            Length::Family | Length::Full => table,
        }
    }

    fn wait(board: &ClassicBoard, pace: Pace) -> Option<u32> {
        match board.step {
            Step::Dealing => Some(DEALING),
            Step::HandOver | Step::Choosing | Step::Over => None,
            Step::Thinking => paced(800, pace, true),
            // A call and its result are one event, so manual pace does not stop between them.
            Step::Called => paced(600, pace, false),
            // Each card on the table takes a moment to read.
            Step::Revealed => paced(1000 + 500 * board.seats.count() as u32, pace, true),
        }
    }

    fn draw(props: BoardProps<Self>) -> Html {
        html! { <GameBoard ..props /> }
    }

    fn announcement(board: &ClassicBoard, _: &Records) -> String {
        ClassicNarrator::new(board).announcement()
    }

    fn recap(board: &ClassicBoard) -> Option<String> {
        ClassicNarrator::new(board).recap()
    }

    fn tones(board: &ClassicBoard) -> Vec<Tone> {
        tones::tones(board).to_vec()
    }

    fn pictures(board: &ClassicBoard) -> Html {
        let last_cards = board
            .view
            .rounds
            .last()
            .into_iter()
            .flat_map(|it| it.shown());
        html! { for (_, card) in last_cards { {portrait(board.view.deck.card(card))} } }
    }

    fn summary(board: &ClassicBoard) -> Html {
        let narrator = ClassicNarrator::new(board);
        html! {
            <>
                <p class="result">{as_sentence(&narrator.headline())}</p>
                if let Some(count) = narrator.final_count() { <p>{count}</p> }
            </>
        }
    }

    fn rounds(board: &ClassicBoard) -> Vec<(Ending, String)> {
        ClassicNarrator::new(board).rounds()
    }

    fn report(
        game: &Game,
        board: &Rc<ClassicBoard>,
        name: &str,
        on_replay: Option<Callback<u32>>,
    ) -> Option<Report> {
        let (game, people) = (game.as_classic()?, board.seats.people());
        let people = people.filter(|&seat| board.you.is_none_or(|you| you == seat));
        let debriefs: Vec<Debrief> = people.map(|seat| Debrief::of(game, seat)).collect();
        Some(Report {
            share_text: share_text::share_text(game, board, name, debriefs.first()),
            debrief: html! { <DebriefPanel {board} {debriefs} {on_replay} /> },
        })
    }
}
