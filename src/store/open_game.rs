//! The part of the reducer that handles the game on the screen.

use std::rc::Rc;

use super::daily::deal_daily;
use super::{AnyBoard, BoardAction, ChallengeLink, GameChoice, Now, State};
use crate::messages::message;
use crate::profile::{Revision, SavedGame};
use crate::rules::Refused;
use crate::rules::sleuth::{Challenge, Variant};

impl State {
    /// The open game with its hidden cards, available only once it is over.
    pub fn finished_game(&self) -> Option<&SavedGame> {
        self.open.as_deref().filter(|game| !game.in_progress())
    }

    /// The friend's game that the open game is to beat.
    pub fn challenge(&self) -> Option<Rc<Challenge>> {
        self.open.as_ref()?.challenge.clone()
    }

    pub(super) fn open_game(&mut self, which: GameChoice, new_id: u64, now: Now) {
        self.close_game();
        let Some(mut game) = self.find_or_deal(which, new_id) else {
            self.is_game_gone = true;
            return;
        };
        let seats = game.game().setup().seats;
        if game.names.is_empty() && seats.is_shared() {
            game.names = self.settings.names[..seats.count()].to_vec();
        }
        self.check_daily(&mut game, now.today);
        self.check_inquiry(&mut game);
        self.mark_if_spoiled(&mut game);
        game.hide_card();
        // If storage was full, the last move may have been saved without the result.
        if let Some(result) = game.result() {
            self.record(result, now);
        }
        self.save_and_show(game);
    }

    pub(super) fn close_game(&mut self) {
        (self.open, self.board, self.is_game_gone) = (None, None, false);
    }

    pub(super) fn act_on_board(
        &mut self,
        revision: Revision,
        action: BoardAction,
        now: Now,
    ) -> Result<(), Refused> {
        let game = self.open_copy().filter(|game| game.revision() == revision);
        let is_briefed = |game: &SavedGame| game.inquiry.as_ref().is_none_or(|it| it.is_briefed);
        let mut game = game.filter(is_briefed).ok_or(Refused)?;
        let was_undecided = game.game().turn().is_some();
        self.check_daily(&mut game, now.today);
        match action {
            BoardAction::RevealCard => game.reveal_card()?,
            BoardAction::Play(next) => {
                self.mark_if_spoiled(&mut game);
                game.play(next)?;
            }
            BoardAction::Continue => game.advance()?,
        }
        if was_undecided && let Some(result) = game.result() {
            self.record(result, now);
        }
        self.save_and_show(game);
        Ok(())
    }

    pub(super) fn accept_challenge(&mut self, link: ChallengeLink) -> Result<(), Refused> {
        let mut game = self.open_copy().ok_or(Refused)?;
        match Challenge::read(game.game(), &link.moves) {
            // The sender has opened their own link.
            Ok(challenge) if challenge.game() == game.game() => {}
            Ok(challenge) => {
                game.challenge = Some(Rc::new(challenge.signed(link.sender)));
                self.save_and_show(game);
            }
            Err(Refused) => self.notify(message!("board-link-torn")),
        }
        Ok(())
    }

    /// Only an assisted game shows hints, so switching them on in another tab affects no game here.
    pub(super) fn mark_assisted(&mut self) {
        if let Some(mut game) = self.open_copy().filter(|game| game.result().is_none()) {
            game.assisted = true;
            self.save_and_show(game);
        }
    }

    pub(super) fn hide_card(&mut self) {
        if let Some(mut game) = self.open_copy() {
            game.hide_card();
            self.show(Rc::new(game));
        }
    }

    /// Syncs the open game with its stored copy, so that a stale tab cannot undo moves, allow a
    /// second try or restore an erased game. Returns whether the game has advanced.
    pub(super) fn sync_open_game(&mut self) -> bool {
        let Some(open) = self.open_copy() else {
            return false;
        };
        let Some(mut stored) = self.games.get(open.id).map(|it| (**it).clone()) else {
            // A finished game is never written again, so its debrief can stay.
            if open.in_progress() || open.is_unsolved() {
                (self.open, self.board, self.is_game_gone) = (None, None, true);
            }
            return false;
        };
        // The player who revealed a card in the other tab may not be the one looking at this tab.
        stored.hide_card();
        let (moved, assisted) = (
            stored.is_further_than(&open),
            stored.assisted || open.assisted,
        );
        let challenge = stored.challenge.clone().or(open.challenge.clone());
        // The stored marks are the latest, but a culprit who has been named here stays named.
        let is_named_here = open.inquiry.is_some() && !open.is_unsolved();
        let inquiry = if is_named_here { &open } else { &stored }.inquiry.clone();
        let mut game = if moved { stored } else { open };
        (game.assisted, game.challenge, game.inquiry) = (assisted, challenge, inquiry);
        // Empty records have just been erased, and this game's key is about to follow them.
        if !self.records.is_empty() {
            self.check_inquiry(&mut game);
        }
        if self.open.as_deref() != Some(&game) {
            self.show(Rc::new(game));
        }
        moved
    }

    fn find_or_deal(&self, which: GameChoice, id: u64) -> Option<SavedGame> {
        let mut game = match which {
            GameChoice::Saved { id } => return self.games.get(id).map(|it| (**it).clone()),
            GameChoice::New(variant, setup, deck, source) => {
                let mut game = SavedGame::new(id, variant, &deck, source, setup);
                // A replay that was abandoned is still a replay when it is dealt again.
                let shuffle = game.shuffle_id();
                if self.records.has_abandoned(&shuffle) && self.records.has_finished(&shuffle) {
                    game.make_replay();
                }
                game
            }
            GameChoice::Daily(kind, daily) => {
                // Another tab may have dealt this Daily Case in the meantime.
                if let Some(saved) = self.games.of_kind(Variant::Wits, kind).next() {
                    return Some((**saved).clone());
                }
                let mut game = deal_daily(daily, id);
                game.kind = kind;
                game
            }
        };
        // A Daily Case has one attempt, so it gets hints only if they are asked for in it.
        let has_hints = self.settings.hints && game.kind.day().is_none();
        game.assisted = has_hints || game.is_repeat(&self.records);
        Some(game)
    }

    /// Marks a game as assisted if another try at its deal has shown cards that are still to come.
    fn mark_if_spoiled(&self, game: &mut SavedGame) {
        if game.result().is_none() {
            game.assisted |= self.games.all().any(|other| game.is_spoiled_by(other));
        }
    }

    pub(super) fn open_copy(&self) -> Option<SavedGame> {
        self.open.as_deref().cloned()
    }

    pub(super) fn save_and_show(&mut self, game: SavedGame) {
        let game = self.games.keep(game);
        self.show(game);
    }

    fn show(&mut self, game: Rc<SavedGame>) {
        self.board = Some(AnyBoard::of(&game));
        self.open = Some(game);
    }
}
