//! A game of Sleuth as it is stored on this device.

mod json;
mod result;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Inquiry, Records, Step, Subject};
use crate::deck::Deck;
use crate::rules::Refused;
use crate::rules::sleuth::{Challenge, Day, Game, Move, Setup, Variant};

/// A saved game has its own copy of the deck, so changes to the deck file do not affect it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Distinguishes this game from another with the same deal.
    pub id: u64,
    pub kind: GameKind,
    pub deck_source: DeckSource,
    /// Whether hints were shown, or the deal had been seen before.
    pub assisted: bool,
    /// Whether the game is a second try at another game's deal.
    pub is_replay: bool,
    /// Whether the game is a replay in which no person has moved yet.
    is_untouched: bool,
    /// Each seat's name, when people share the device. The names are fixed at the deal.
    pub names: Vec<String>,
    /// The tricks to aim for, in a Daily Case and its replays.
    pub par: Option<usize>,
    /// A friend's game of the same deal, to be beaten.
    pub challenge: Option<Rc<Challenge>>,
    /// The mystery whose clues this game wins, in a case or a Daily Case.
    pub inquiry: Option<Inquiry>,
    /// Higher for a game that was played more recently.
    pub(super) recency: i64,
    game: Game,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Regular,
    Daily(Day),
    /// A Daily Case that was dealt after its day, so it does not count towards a streak.
    Past(Day),
    /// One try at a written case.
    Case,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeckSource {
    /// The detectives.
    Site,
    /// One of the site's other decks.
    Shelf,
    Workshop,
}

/// A game's progress, as its move count and then its step. It increases with each of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub usize, pub Step);

impl GameKind {
    /// The day, if the game is a Daily Case.
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Regular | Self::Case => None,
            Self::Daily(day) | Self::Past(day) => Some(day),
        }
    }

    /// The day that the game adds to a streak, if any.
    pub fn streak_day(self) -> Option<Day> {
        self.day().filter(|&day| self == Self::Daily(day))
    }
}

impl SavedGame {
    /// Chooses the game's name in messages, such as `storage-set-aside`.
    pub(super) const NAME: &str = "game";

    /// A new, regular game. Its copy of the deck leaves out the biographies.
    pub fn new(id: u64, variant: Variant, deck: &Deck, source: DeckSource, setup: Setup) -> Self {
        Self {
            id,
            kind: GameKind::Regular,
            deck_source: source,
            assisted: false,
            is_replay: false,
            is_untouched: false,
            names: Vec::new(),
            par: None,
            challenge: None,
            inquiry: None,
            recency: 0,
            game: Game::new(variant, Rc::new(deck.without_prose()), setup),
            step: Step::Dealing,
        }
    }

    /// The game after these moves, unless they do not end it.
    pub fn played_out(mut self, moves: &[Move]) -> Option<Self> {
        moves.iter().try_for_each(|&it| self.game.play(it)).ok()?;
        self.step = Step::opening(&self.game);
        (!self.in_progress()).then_some(self)
    }

    /// A new attempt at the same deal, from the start of `round`, counted from 1.
    pub fn replay(&self, id: u64, round: u32) -> Self {
        let game = self.game.rewound_to(round.saturating_sub(1) as usize);
        let mut replay = Self {
            id,
            is_untouched: true,
            names: self.names.clone(),
            challenge: self.challenge.clone(),
            inquiry: None,
            step: Step::opening(&game),
            game,
            ..*self
        };
        replay.make_replay();
        _ = replay.open_round();
        replay
    }

    /// Makes this game a second try, which no longer stands for a day's Daily Case or its mystery.
    pub fn make_replay(&mut self) {
        (self.kind, self.assisted, self.is_replay) = (GameKind::Regular, true, true);
        self.inquiry = None;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn variant(&self) -> Variant {
        self.game.variant()
    }

    /// The final state of the friend's game that the player is trying to beat.
    pub fn friends_game(&self) -> Option<Self> {
        Some(Self {
            game: self.challenge.as_ref()?.game().clone(),
            step: Step::Over,
            ..self.clone()
        })
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn revision(&self) -> Revision {
        Revision(self.game.progress().moves, self.step)
    }

    /// Whether anyone has made a move. In a replay, that must be a new move by a person.
    pub fn is_begun(&self) -> bool {
        self.game.progress().moves > 0 && !self.is_untouched
    }

    /// Whether there is anything left to play, or to be shown.
    pub fn in_progress(&self) -> bool {
        self.step != Step::Over
    }

    /// The game's mystery. A Daily Case that is in progress gets one when it is next opened.
    pub fn subject(&self) -> Option<Subject> {
        let is_due = self.variant() == Variant::Wits && self.in_progress();
        let due = self.kind.day().filter(|_| is_due).map(Subject::Daily);
        (self.inquiry.as_ref().map(|it| it.subject.clone())).or(due)
    }

    /// Whether the game has a mystery whose culprit has not been named.
    pub fn is_unsolved(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|it| it.finding.is_none())
    }

    /// Takes the game's finding from the records, which may have it from another tab or device.
    pub fn adopt_finding(&mut self, records: &Records) {
        if let Some(inquiry) = &mut self.inquiry
            && let Some(finding) = records.finding_of(self.id, &inquiry.subject)
        {
            inquiry.finding = Some(finding.clone());
        }
    }

    /// The round on the screen, counted from 1.
    pub fn round_number(&self) -> u32 {
        self.step.round_number(self.game.progress())
    }

    /// Applies a person's move.
    pub fn play(&mut self, next: Move) -> Result<(), Refused> {
        if self.step != Step::Choosing {
            return Err(Refused);
        }
        self.apply(next)?;
        self.is_untouched = false;
        Ok(())
    }

    fn apply(&mut self, next: Move) -> Result<(), Refused> {
        self.game.play(next)?;
        self.step = match self.game.progress().mid_round {
            true => Step::opening(&self.game),
            false => Step::Called,
        };
        Ok(())
    }

    /// Shows the caller their card, once the device has been handed over.
    pub fn reveal_card(&mut self) -> Result<(), Refused> {
        if self.step != Step::HandOver {
            return Err(Refused);
        }
        self.step = Step::Choosing;
        Ok(())
    }

    /// Turns the card face down again on a shared device, when someone else might be looking.
    pub fn hide_card(&mut self) {
        if self.step == Step::Choosing {
            self.step = Step::opening(&self.game);
        }
    }

    /// Ends a wait. If the game was waiting for the computer, the computer moves.
    pub fn advance(&mut self) -> Result<(), Refused> {
        match self.step {
            Step::Dealing | Step::Revealed => self.open_round()?,
            Step::Thinking => self.apply(self.game.computer_move().ok_or(Refused)?)?,
            Step::Called => self.step = Step::Revealed,
            Step::HandOver | Step::Choosing | Step::Over => return Err(Refused),
        }
        Ok(())
    }

    fn open_round(&mut self) -> Result<(), Refused> {
        // With every person out, nobody wants to watch the computers finish.
        let seats = self.game.setup().seats;
        if !seats.people().any(|seat| self.game.is_in(seat)) {
            while let Some(next) = self.game.computer_move() {
                self.game.play(next)?;
            }
        }
        self.step = Step::opening(&self.game);
        match self.step {
            Step::Thinking if !Step::thinks_first(self.variant()) => self.advance(),
            _ => Ok(()),
        }
    }

    /// Whether both games have the same variant, kind, deck and setup.
    pub fn is_same_deal(&self, other: &Self) -> bool {
        let deal = |it: &Self| {
            (
                it.variant(),
                it.kind,
                it.deck_source,
                it.is_replay,
                it.game.setup(),
            )
        };
        let deck = |it: &Self| it.game.deck().full_fingerprint();
        deal(self) == deal(other) && deck(self) == deck(other)
    }

    /// Whether this is the same game as `other`, with more of it played.
    pub fn is_further_than(&self, other: &Self) -> bool {
        self.id == other.id && self.revision() > other.revision()
    }

    /// Whether `other` has shown more of the same shuffle than this game has reached.
    pub fn is_spoiled_by(&self, other: &Self) -> bool {
        self.id != other.id
            && self.game.setup().seed == other.game.setup().seed
            && other.revision() > self.revision()
            && self.shuffle_id() == other.shuffle_id()
    }

    /// Whether the records have a result for this game, or for the same day's Daily Case.
    pub fn is_counted_in(&self, records: &Records) -> bool {
        let day = self.kind.streak_day();
        records.has_game(self.id) || day.is_some_and(|day| records.days().contains(day))
    }

    /// Whether this is a Daily Case, and another game has been finished first for its day.
    pub fn is_second_try(&self, records: &Records) -> bool {
        let first = self.kind.day().and_then(|day| records.of_day(day));
        first.is_some_and(|result| result.id != self.id)
    }

    /// Whether the records show that these cards have been seen in this order before.
    pub fn is_repeat(&self, records: &Records) -> bool {
        records.has_seen(&self.shuffle_id()) || self.is_counted_in(records)
    }

    pub fn shuffle_id(&self) -> String {
        shuffle_id(self.variant(), self.game.setup().seed, self.game.deck())
    }
}

/// Identifies the order of the cards, which is the same at every level and length.
pub fn shuffle_id(variant: Variant, seed: u64, deck: &Deck) -> String {
    let deck = deck.fingerprint();
    match variant {
        Variant::Classic => format!("{seed} {deck}"),
        Variant::Wits => format!("{seed} {deck} wits"),
    }
}
