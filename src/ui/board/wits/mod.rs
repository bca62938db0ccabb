//! The board and debrief of Battle of Wits.

mod accusation;
mod common;
mod debrief_panel;
mod game_board;
mod guide;
mod hand;
mod intent;
mod layout;
mod lineup;
mod opponent;
mod replies;
mod scoreline;
mod share_text;
mod stage;
mod stats;
mod tones;
mod trick_area;

use std::rc::Rc;

use yew::prelude::*;

use super::pace::{DEALING, paced};
use super::{BoardProps, BoardView, Report};
use crate::deck::Deck;
use crate::profile::{Pace, Records, Step};
use crate::rules::Ending;
use crate::rules::sleuth::{Game, Variant};
use crate::store::{AnyBoard, WitsBoard, WitsView};
use crate::ui::components::portrait;
use crate::ui::i18n::t;
use crate::ui::narration::WitsNarrator;
use crate::ui::platform::audio::Tone;
use crate::ui::words::{table_name, variant_name};
pub(super) use debrief_panel::DebriefPanel;
use game_board::GameBoard;
pub use guide::use_game_after_guide;

impl BoardView for WitsView {
    const VARIANT: Variant = Variant::Wits;

    fn pick(board: &AnyBoard) -> Option<Rc<WitsBoard>> {
        board.wits()
    }

    fn deck(&self) -> &Rc<Deck> {
        self.seen.lineup.deck()
    }

    fn set_deck(&mut self, deck: Rc<Deck>) {
        Rc::make_mut(&mut self.seen.lineup).reword(deck);
    }

    fn name(board: &WitsBoard) -> String {
        let (game, table) = (variant_name(Variant::Wits), table_name(board.seats));
        t!("wits-name", game, table)
    }

    /// At the normal pace, the waits from one choice to the next add up to under two seconds,
    /// unless the trick has something more to show.
    fn wait(board: &WitsBoard, pace: Pace) -> Option<u32> {
        let thinking = 200;
        let suspense = if board.accused().is_some() { 600 } else { 250 };
        let own_call = (board.revealed()).is_some_and(|trick| trick.caller == board.view.seen.seat);
        let so_far = suspense + if own_call { thinking } else { 0 };
        match board.step {
            Step::Dealing => Some(DEALING),
            Step::HandOver | Step::Choosing | Step::Over => None,
            // Manual pace stops only at the result of a trick.
            Step::Thinking => paced(thinking, pace, false),
            Step::Called => paced(suspense, pace, false),
            // The guided game explains each result, and people read at their own speed.
            Step::Revealed if board.view.cue.is_some() => None,
            Step::Revealed => paced(lingering(board).unwrap_or(1900 - so_far), pace, true),
        }
    }

    fn draw(props: BoardProps<Self>) -> Html {
        html! { <GameBoard ..props /> }
    }

    fn announcement(board: &WitsBoard, records: &Records) -> String {
        WitsNarrator::new(board).announcement(records)
    }

    fn recap(board: &WitsBoard) -> Option<String> {
        WitsNarrator::new(board).recap()
    }

    fn tones(board: &WitsBoard) -> Vec<Tone> {
        tones::tones(board)
    }

    fn pictures(board: &WitsBoard) -> Html {
        let seen = &board.view.seen;
        let last_cards = seen
            .tricks
            .last()
            .into_iter()
            .flat_map(|it| [it.face_down, it.reply]);
        html! { for card in last_cards { {portrait(seen.lineup.detective(card))} } }
    }

    fn summary(board: &WitsBoard) -> Html {
        let narrator = WitsNarrator::new(board);
        html! {
            <>
                <p class="result">{narrator.headline_in_prose()}</p>
                if let Some(par) = narrator.against_par() { <p class="result">{par}</p> }
            </>
        }
    }

    fn rounds(board: &WitsBoard) -> Vec<(Ending, String)> {
        WitsNarrator::new(board).tricks()
    }

    fn report(
        game: &Game,
        board: &Rc<WitsBoard>,
        name: &str,
        on_replay: Option<Callback<u32>>,
    ) -> Option<Report> {
        let game = game.as_wits()?.clone();
        Some(Report {
            share_text: share_text::share_text(board, name),
            debrief: html! { <DebriefPanel {board} {game} {on_replay} /> },
        })
    }
}

/// How many milliseconds a result stays, if it is more than an ordinary trick.
fn lingering(board: &WitsBoard) -> Option<u32> {
    let trick = board.revealed()?;
    let ordinary = match trick.accused {
        _ if board.is_decided_now() && board.view.seen.notebook.remaining() > 0 => Some(4500),
        Some(_) if trick.is_unmasking() => Some(3500),
        Some(_) => Some(2500),
        None => None,
    };
    // A clue needs time to be read, and after an accusation it appears late.
    let clue = if trick.accused.is_some() { 6500 } else { 5000 };
    board.is_clue_won_now().then_some(clue).or(ordinary)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::samples;
    use crate::profile::{DeckSource, SavedGame};
    use crate::rules::sleuth::{Length, Level, Opponent, Player, Setup};

    #[test]
    fn after_an_ordinary_trick_the_next_choice_is_never_two_seconds_away() {
        for seed in 0..10 {
            let setup = Setup::against(Opponent::Computer(Level::Hard), Length::Full, seed);
            let deck = samples::sixteen();
            let mut saved = SavedGame::new(1, Variant::Wits, &deck, DeckSource::Site, setup);
            let mut waited = 0;
            while saved.in_progress() {
                let board = AnyBoard::of(&saved).wits().unwrap();
                if let Some(wait) = WitsView::wait(&board, Pace::Normal) {
                    let accused = board.accused().filter(|_| board.step == Step::Revealed);
                    if accused.is_some() || board.is_decided_now() {
                        assert!(wait >= 2500 || saved.result().is_some());
                    } else {
                        waited += wait;
                    }
                    assert!(waited < 2000);
                    saved.advance().unwrap();
                } else {
                    saved
                        .play(saved.game().move_by(Player::at(Level::Wild)).unwrap())
                        .unwrap();
                    waited = 0;
                }
            }
        }
    }
}
