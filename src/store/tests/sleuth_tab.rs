//! A page of Sleuth, for tests to play.

use std::rc::Rc;

use super::*;
use crate::deck::samples;
use crate::profile::{Category, DeckSource, Records, SavedGame};
use crate::rules::sleuth::classic::Call;
use crate::rules::sleuth::{Day, Length, Level, Opponent, Setup, Variant};
use crate::store::sleuth::{Action, GameChoice, Sleuth};

pub const HARD: Opponent = Opponent::Computer(Level::Hard);
pub const TODAY: Day = Day(20_900);

pub fn tab(storage: &Memory) -> Tab<'_, Sleuth> {
    Tab::open(Sleuth::new(samples::sixteen()), storage)
}

pub fn hard(seed: u64) -> Setup {
    Setup::against(HARD, Length::Full, seed)
}

pub fn classic_deal(setup: Setup, deck: Option<String>) -> Deal {
    let variant = Variant::Classic;
    Deal {
        variant,
        setup,
        deck,
    }
}

impl Tab<'_, Sleuth> {
    pub fn show(&mut self, which: GameChoice, new_id: u64) {
        assert!(self.play(Action::Open { which, new_id }));
    }

    pub fn deal(&mut self, id: u64, setup: Setup) {
        self.show(
            GameChoice::New(setup, samples::sixteen(), DeckSource::Site),
            id,
        );
    }

    pub fn game(&self) -> Rc<SavedGame> {
        self.state.game.open.clone().unwrap()
    }

    pub fn records(&self) -> &Records {
        &self.state.shared.records
    }

    pub fn played(&self) -> u32 {
        let category = Category::sleuth(HARD, Length::Full);
        self.records().totals(&category).played
    }

    /// Presses what the board offers, going round the attributes.
    pub fn step(&mut self) -> bool {
        let board = ClassicBoard::of(&self.game());
        let (seat, attribute) = (board.view.seat, board.view.rounds.len() % 4);
        self.play(Action::Board(
            board.revision,
            BoardAction::Play(Call { seat, attribute }),
        )) || self.play(Action::Board(board.revision, BoardAction::TurnUp))
            || self.play(Action::Board(board.revision, BoardAction::Continue))
    }

    pub fn play_out(&mut self) {
        while self.step() {}
    }

    pub fn look_up(&self, setup: Setup, deck: Option<String>) -> Lookup {
        let request = Request::Exact(classic_deal(setup, deck), None);
        self.state.game.look_up(request)
    }
}
