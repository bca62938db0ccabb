//! What the screen may show of the open game's mystery.

use std::rc::Rc;

use super::{InquiryAction, State};
use crate::profile::{Finding, Inquiry, Marks, SavedGame, Subject};
use crate::rules::Ending;
use crate::rules::sleuth::Seat;
use crate::rules::sleuth::mystery::{Case, Casebook, Chapter, Clue, Mystery, Scenario, Suspect};

/// A mystery as far as the player knows it. It has no field for a clue that has not been won, and
/// no answer until a culprit has been named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseView {
    pub subject: Subject,
    /// `None` for a Daily Case.
    pub case: Option<Case>,
    pub scenario: Scenario,
    pub clues: Vec<Clue>,
    pub is_briefed: bool,
    pub marks: Marks,
    pub solution: Option<Solution>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub finding: Finding,
    pub explanation: Vec<Chapter>,
}

/// The open game's mystery, built once and kept by the page. A screen can read its fields only
/// through a [`CaseView`].
#[derive(Debug, PartialEq, Eq)]
pub struct SealedMystery {
    case: Option<Case>,
    mystery: Mystery,
}

impl State {
    /// `None` if the open game has no mystery, or its case is not in the casebook.
    pub fn sealed_mystery(&self, casebook: &Casebook) -> Option<SealedMystery> {
        let (game, inquiry) = self.open_inquiry()?;
        let (case, mystery) = match &inquiry.subject {
            Subject::Daily(day) => (None, casebook.daily(*day)?),
            Subject::Case(slug) => {
                let case = casebook.case(slug)?;
                let seed = game.game().setup().seed;
                (Some(case.clone()), casebook.mystery(case, seed)?)
            }
        };
        Some(SealedMystery { case, mystery })
    }

    pub fn case_view(&self, SealedMystery { case, mystery }: &SealedMystery) -> Option<CaseView> {
        let (_, inquiry) = self.open_inquiry()?;
        // The board's count, and not the game's, which is ahead of it until the cards have turned.
        let won = self.board.as_ref()?.wits()?.view.seen.notebook.won[Seat::FIRST];
        // A finding from a backup can name any suspect.
        let is_sound = |it: &Finding| it.named.max(it.culprit) < mystery.scenario.cast.len();
        let finding = inquiry.finding.clone();
        if finding.as_ref().is_some_and(|it| !is_sound(it)) {
            return None;
        }
        Some(CaseView {
            subject: inquiry.subject.clone(),
            case: case.clone(),
            scenario: mystery.scenario.clone(),
            clues: mystery.clues.iter().copied().take(won).collect(),
            is_briefed: inquiry.is_briefed,
            marks: inquiry.marks,
            solution: finding.map(|finding| Solution {
                finding,
                explanation: mystery.explanation.clone(),
            }),
        })
    }

    /// The action that names this suspect as the culprit.
    pub fn name_culprit_action(
        &self,
        sealed: &SealedMystery,
        named: Suspect,
    ) -> Option<InquiryAction> {
        let (saved, inquiry) = self.open_inquiry()?;
        let score = saved.game().score(Seat::FIRST)?;
        let tricks = saved.game().as_wits()?.tricks();
        let is_achieved = |it: &Case| it.flourish.is_achieved(Seat::FIRST, tricks);
        Some(InquiryAction::Name(Finding {
            id: saved.id,
            at: 0,
            subject: inquiry.subject.clone(),
            named,
            culprit: sealed.mystery.culprit,
            clues: score.points,
            has_won_game: score.ending == Ending::Won,
            has_flourish: sealed.case.as_ref().is_some_and(is_achieved),
        }))
    }

    fn open_inquiry(&self) -> Option<(&Rc<SavedGame>, &Inquiry)> {
        let game = self.open.as_ref()?;
        Some((game, game.inquiry.as_ref()?))
    }
}
