//! The part of the reducer that handles the open game's mystery. It never builds a mystery, so that
//! the builder is downloaded only with the pages that need it.

use std::rc::Rc;

use super::{InquiryAction, Now, State};
use crate::profile::{DeckSource, Finding, GameKind, Inquiry, SavedGame, Subject};
use crate::rules::Refused;
use crate::rules::sleuth::{Setup, Variant};

impl State {
    pub(super) fn begin_case(
        &mut self,
        slug: String,
        setup: Setup,
        id: u64,
    ) -> Result<(), Refused> {
        if self.open_case(&slug).is_some() {
            return Err(Refused);
        }
        let mut game = SavedGame::new(id, Variant::Wits, &self.deck, DeckSource::Site, setup);
        (game.kind, game.assisted) = (GameKind::Case, self.settings.hints);
        game.inquiry = Some(Inquiry::new(Subject::Case(slug)));
        self.games.keep(game);
        Ok(())
    }

    pub(super) fn inquire(&mut self, action: InquiryAction, now: Now) -> Result<(), Refused> {
        let mut game = self
            .open_copy()
            .filter(SavedGame::is_unsolved)
            .ok_or(Refused)?;
        let (id, is_over) = (game.id, !game.in_progress());
        let inquiry = game.inquiry.as_mut().ok_or(Refused)?;
        match action {
            InquiryAction::Begin => inquiry.is_briefed = true,
            InquiryAction::Mark(slot, suspect) => inquiry.marks.cycle(slot, suspect),
            InquiryAction::Name(finding) if is_over && finding.id == id => {
                let at = now.millis;
                inquiry.finding = Some(Finding { at, ..finding });
            }
            InquiryAction::Name(_) => return Err(Refused),
        }
        self.check_inquiry(&mut game);
        self.save_and_show(game);
        Ok(())
    }

    /// Gives a Daily Case in progress its mystery, and makes the game and the records agree on the
    /// finding. Either may lack it, if storage was full or two tabs wrote at once.
    pub(super) fn check_inquiry(&mut self, game: &mut SavedGame) {
        if game.inquiry.is_none() {
            game.inquiry = game.subject().map(Inquiry::new);
        }
        if let Some(finding) = game.inquiry.as_ref().and_then(|it| it.finding.as_ref())
            && self.records.finding_of(game.id, &finding.subject) != Some(finding)
        {
            Rc::make_mut(&mut self.records).add_finding(finding);
        }
        game.adopt_finding(&self.records);
    }

    /// The mystery of the saved game with this id.
    pub fn mystery_of(&self, id: u64) -> Option<Subject> {
        self.subject_of(self.games.get(id)?)
    }

    /// The mystery of this game, unless another game has been finished for the same day.
    pub(super) fn subject_of(&self, game: &SavedGame) -> Option<Subject> {
        game.subject()
            .filter(|_| !game.is_second_try(&self.records))
    }

    /// The id of the try at this written case that is under way.
    pub fn open_case(&self, slug: &str) -> Option<u64> {
        let subject = Some(Subject::Case(slug.to_owned()));
        let game = self.games.unfinished().find(|it| it.subject() == subject);
        game.map(|it| it.id)
    }
}
