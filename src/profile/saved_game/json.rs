//! The form in which a game is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{DeckSource, GameKind, Saveable, SavedGame, Step};
use crate::deck::Deck;
use crate::rules::sleuth::{BySeat, Challenge, Length, Occupant, Portion, Setup};

/// Replaying the log means that no stored value can make a game that play could not.
#[derive(Serialize, Deserialize)]
pub struct Json {
    id: u64,
    kind: GameKind,
    deck_source: DeckSource,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_replay: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    par: Option<usize>,
    recency: i64,
    seats: Vec<Occupant>,
    length: Length,
    #[serde(default, skip_serializing_if = "Portion::is_all")]
    portion: Portion,
    seed: u64,
    /// The log, in each game's own form.
    calls: Box<RawValue>,
    /// The log of the game to beat, likewise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    challenge: Option<Box<RawValue>>,
    step: Step,
    deck: Rc<Deck>,
}

impl<G: Saveable> From<SavedGame<G>> for Json {
    fn from(saved: SavedGame<G>) -> Self {
        let (game, setup) = (&saved.game, saved.game.setup());
        let log_of = |game: &G| to_raw_value(&game.log()).unwrap_or_default();
        Self {
            id: saved.id,
            kind: saved.kind,
            deck_source: saved.deck_source,
            assisted: saved.assisted,
            is_replay: saved.is_replay,
            names: saved.names,
            par: saved.par,
            recency: saved.recency,
            seats: setup.seats.values().to_vec(),
            length: setup.length,
            portion: setup.portion,
            seed: setup.seed,
            calls: log_of(game),
            challenge: saved.challenge.map(|it| log_of(it.game())),
            step: saved.step,
            deck: game.deck().clone(),
        }
    }
}

impl<G: Saveable> TryFrom<Json> for SavedGame<G> {
    type Error = &'static str;

    fn try_from(json: Json) -> Result<Self, Self::Error> {
        let setup = Setup {
            seats: BySeat::new(json.seats).ok_or("too few or too many seats")?,
            length: json.length,
            portion: json.portion,
            seed: json.seed,
        };
        if G::VARIANT
            .check_table(&json.deck, setup.seats.count())
            .is_err()
        {
            return Err("an impossible table");
        }
        let replay = |log: &RawValue| {
            let log: Vec<_> = serde_json::from_str(log.get()).or(Err("an unreadable log"))?;
            G::from_log(json.deck.clone(), setup, &log).or(Err("an impossible move"))
        };
        let game = replay(&json.calls)?;
        let challenge = match &json.challenge {
            Some(log) => Some(Challenge::new(replay(log)?).or(Err("an unfinished challenge"))?),
            None => None,
        };
        if !json.step.fits(&game) {
            return Err("an impossible step");
        }
        Ok(Self {
            id: json.id,
            kind: json.kind,
            deck_source: json.deck_source,
            assisted: json.assisted,
            is_replay: json.is_replay,
            names: json.names,
            par: json.par,
            challenge: challenge.map(Rc::new),
            recency: json.recency,
            game,
            step: json.step,
        })
    }
}
