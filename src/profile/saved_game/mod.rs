//! A game of Sleuth as it is kept on this device.

mod json;
mod saveable;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Category, Document, GameResult, Records, Step};
use crate::deck::Deck;
use crate::rules::sleuth::{Challenge, Day, Seat, Setup, Variant, classic};
use crate::rules::{Ending, Refused};
pub use saveable::Saveable;

/// It holds its own deck, so it outlives changes to the deck file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "json::Json", into = "json::Json", bound = "G: Saveable")]
pub struct SavedGame<G = classic::Game> {
    /// Tells this game from another of the same deal.
    pub id: u64,
    pub kind: GameKind,
    pub deck_source: DeckSource,
    /// Whether hints were shown, or the deal had been seen before.
    pub assisted: bool,
    /// Whether it was started from another game's debrief.
    pub is_replay: bool,
    /// Each seat's name, where people share the device. They stay as they were at the deal.
    pub names: Vec<String>,
    /// The tricks to aim for, in a Daily Case and its replays.
    pub par: Option<usize>,
    /// A friend's game of the same deal, to be beaten.
    pub challenge: Option<Rc<Challenge<G>>>,
    /// Higher for a game that was played more recently.
    pub(super) recency: i64,
    game: G,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Regular,
    Daily(Day),
    /// A Daily Case that was dealt after its day, and so is no part of a streak.
    Past(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeckSource {
    Site,
    Workshop,
}

/// How far a game has got, in moves and then steps. It goes up with each of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub usize, pub Step);

impl GameKind {
    /// Whose Daily Case it is.
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Regular => None,
            Self::Daily(day) | Self::Past(day) => Some(day),
        }
    }

    /// The day that it adds to a streak.
    pub fn streak_day(self) -> Option<Day> {
        self.day().filter(|&day| self == Self::Daily(day))
    }
}

impl<G: Saveable> SavedGame<G> {
    pub fn new(id: u64, kind: GameKind, deck: &Deck, source: DeckSource, setup: Setup) -> Self {
        Self {
            id,
            kind,
            deck_source: source,
            assisted: false,
            is_replay: false,
            names: Vec::new(),
            par: None,
            challenge: None,
            recency: 0,
            game: G::new(Rc::new(deck.without_prose()), setup),
            step: Step::Dealing,
        }
    }

    /// Another try at the same deal, from the start of this round, counted from 1.
    pub fn replay(&self, id: u64, round: u32) -> Self {
        let game = self.game.rewound_to(round.saturating_sub(1) as usize);
        let mut replay = Self {
            id,
            kind: GameKind::Regular,
            assisted: true,
            is_replay: true,
            names: self.names.clone(),
            challenge: self.challenge.clone(),
            step: Step::opening(&game),
            game,
            ..*self
        };
        _ = replay.open_round();
        replay
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn step(&self) -> Step {
        self.step
    }

    pub fn revision(&self) -> Revision {
        Revision(self.game.progress().moves, self.step)
    }

    /// Whether anyone has made a move.
    pub fn is_begun(&self) -> bool {
        self.game.progress().moves > 0
    }

    /// Whether there is anything left to play, or to be shown.
    pub fn in_progress(&self) -> bool {
        self.step != Step::Over
    }

    /// The round on the screen, counted from 1.
    pub fn round_number(&self) -> u32 {
        self.step.round_number(self.game.progress())
    }

    /// Takes a person's move.
    pub fn play(&mut self, next: G::Action) -> Result<(), Refused> {
        if self.step != Step::Choosing {
            return Err(Refused);
        }
        self.apply(next)
    }

    fn apply(&mut self, next: G::Action) -> Result<(), Refused> {
        self.game.apply(next)?;
        self.step = match self.game.progress().mid_round {
            true => Step::opening(&self.game),
            false => Step::Called,
        };
        Ok(())
    }

    /// Shows the caller their card, once the device has been handed over.
    pub fn turn_up(&mut self) -> Result<(), Refused> {
        if self.step != Step::HandOver {
            return Err(Refused);
        }
        self.step = Step::Choosing;
        Ok(())
    }

    /// Puts a shared device's card face down again, for when anyone might be looking.
    pub fn turn_down(&mut self) {
        if self.step == Step::Choosing {
            self.step = Step::opening(&self.game);
        }
    }

    /// Ends a wait. When the wait was for the computer, it makes its move.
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
                self.game.apply(next)?;
            }
        }
        self.step = Step::opening(&self.game);
        match self.step {
            Step::Thinking if !G::THINKS_FIRST => self.advance(),
            _ => Ok(()),
        }
    }

    /// Whether the two are tries at the same cards, in the same way.
    pub fn is_same_deal(&self, other: &Self) -> bool {
        let deal = |it: &Self| (it.kind, it.deck_source, it.is_replay, it.game.setup());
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

    /// Whether the records have a result for this game, or for its day's Daily Case.
    pub fn is_counted_in(&self, records: &Records) -> bool {
        let day = self.kind.streak_day();
        records.has_game(self.id) || day.is_some_and(|day| records.days().contains(day))
    }

    /// Whether the records show that these cards have been seen in this order before.
    pub fn is_repeat(&self, records: &Records) -> bool {
        records.has_seen(&self.shuffle_id()) || self.is_counted_in(records)
    }

    /// The line for the records, from the moment that the game is decided.
    pub fn result(&self) -> Option<GameResult> {
        let (setup, progress) = (self.game.setup(), self.game.progress());
        let seat = setup.seats.people().next().unwrap_or(Seat::FIRST);
        let ending = progress.outcome?.ending_for(seat);
        let ending = match setup.seats.only_person() {
            Some(seat) => self.game.score(seat)?.ending,
            None => ending,
        };
        let (category, past_day) = match self.kind {
            GameKind::Regular => (self.game.category(self.deck_source), None),
            GameKind::Daily(_) => (Category::daily(), None),
            GameKind::Past(day) => (Category::past_daily(), Some(day)),
        };
        let is_site_deck = self.deck_source == DeckSource::Site;
        let collector = setup.seats.only_person().filter(|_| is_site_deck);
        let winner = collector.filter(|_| ending == Ending::Won);
        let winning = winner.map_or_else(Vec::new, |seat| self.game.winning_cards(seat));
        let cards = 0..self.game.deck().card_count();
        Some(GameResult {
            won_with: cards.filter(|card| winning.contains(card)).collect(),
            unmasked: collector.map_or_else(Vec::new, |seat| self.game.unmasked_by(seat)),
            assisted: self.assisted,
            day: self.kind.streak_day(),
            past_day,
            tricks: self.game.tricks_won(seat),
            note: format!("{} {}", setup.opponent().key(), self.shuffle_id()),
            ..GameResult::new(self.id, category, ending, progress.rounds as u32)
        })
    }

    /// Names the order of the cards, which is the same at every level and length.
    pub fn shuffle_id(&self) -> String {
        let (seed, deck) = (self.game.setup().seed, self.game.deck().fingerprint());
        match G::VARIANT {
            Variant::Classic => format!("{seed} {deck}"),
            Variant::Wits => format!("{seed} {deck} wits"),
        }
    }
}

impl<G: Saveable> Document for SavedGame<G> {
    const VERSION: u32 = G::VERSION;
    const NAME: &str = "saved game";

    fn migrate(_version: u32, json: &str) -> Option<Self> {
        G::migrate(json)
    }
}
