//! Links to games: `/play?level=hard&seed=7`, with optional `length`, `calling`, `deck` and
//! `cards`. A larger table has `seats` in place of `level`, and a challenge adds its `moves`
//! and perhaps `from`. `/wits` takes the same parameters, `/daily` takes `day` and `/online` takes
//! `room`.

use serde::{Deserialize, Serialize};

use super::Deal;
use crate::deck::isolated;
use crate::messages::{Message, message};
use crate::protocol::MAX_NAME;
use crate::rules::sleuth::{
    BySeat, Calling, Day, DealSize, Length, Level, Occupant, Opponent, Setup, Variant,
};

/// The part of an address after `?`. Each value is kept as text, so that a bad one can be quoted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(String, String)>")]
pub struct Query {
    level: Option<String>,
    /// Who sits where, as in `person-hard-person`.
    seats: Option<String>,
    seed: Option<String>,
    length: Option<String>,
    calling: Option<String>,
    /// A deck's fingerprint. Without it, a link with a seed uses the first edition of the site's
    /// deck, and any other link uses the current edition.
    pub deck: Option<String>,
    cards: Option<String>,
    /// The id of one of this device's tries at the deal. It has no meaning on other devices.
    game: Option<String>,
    /// A Daily Case's date. The default is today.
    day: Option<String>,
    /// The id of a workshop deck that is being edited.
    draft: Option<String>,
    // These two make up a `ChallengeLink`.
    from: Option<String>,
    moves: Option<String>,
    /// An online room's code.
    pub room: Option<String>,
    // `q`, `sort` and `more` make up a `Listing`.
    pub(super) q: Option<String>,
    pub(super) sort: Option<String>,
    pub(super) more: Option<String>,
}

/// The part of a link that carries a [`Challenge`](crate::rules::sleuth::Challenge).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeLink {
    pub moves: String,
    /// It may be empty.
    pub sender: String,
}

/// If a key is repeated, its first value is used. A derived `Deserialize` would reject the link.
impl From<Vec<(String, String)>> for Query {
    fn from(pairs: Vec<(String, String)>) -> Self {
        let first = |key| {
            // Email programs sometimes leave `&` escaped as `&amp;`.
            let found = pairs
                .iter()
                .find(|it| it.0.trim_start_matches("amp;") == key);
            found.map(|(_, value)| value.clone())
        };
        Self {
            level: first("level"),
            seats: first("seats"),
            seed: first("seed"),
            length: first("length"),
            calling: first("calling"),
            deck: first("deck").map(|deck| unpunctuated(&deck).to_owned()),
            cards: first("cards"),
            game: first("game"),
            day: first("day"),
            draft: first("draft"),
            from: first("from"),
            moves: first("moves").map(|moves| unpunctuated(&moves).to_owned()),
            room: first("room"),
            q: first("q"),
            sort: first("sort"),
            more: first("more"),
        }
    }
}

impl Query {
    pub fn for_deck(deck: Option<String>) -> Self {
        Self {
            deck,
            ..Self::default()
        }
    }

    /// A link to a new game against this computer. The seed is chosen when the link is opened.
    pub fn for_level(level: Level) -> Self {
        Self {
            level: Some(Opponent::Computer(level).key().to_owned()),
            ..Self::default()
        }
    }

    /// Adds a saved game's id. Any deal in the link is used if this device has no such game.
    pub fn with_game(self, id: u64) -> Self {
        Self {
            game: Some(id.to_string()),
            ..self
        }
    }

    pub fn game(&self) -> Option<u64> {
        read_seed(self.game.as_deref()?).ok()
    }

    pub fn challenge(&self) -> Option<ChallengeLink> {
        let sender = self.from.iter().flat_map(|it| it.chars());
        Some(ChallengeLink {
            moves: self.moves.clone()?,
            sender: sender.take(MAX_NAME).collect(),
        })
    }

    pub fn set_challenge(&mut self, challenge: Option<ChallengeLink>) {
        let (moves, sender) = challenge.map(|it| (it.moves, it.sender)).unzip();
        (self.moves, self.from) = (moves, sender.filter(|it| !it.is_empty()));
    }

    pub fn for_draft(id: u64) -> Self {
        Self {
            draft: Some(id.to_string()),
            ..Self::default()
        }
    }

    pub fn draft(&self) -> Option<u64> {
        self.draft.as_ref()?.parse().ok()
    }

    pub fn for_day(day: Day) -> Self {
        Self {
            day: Some(day.key()),
            ..Self::default()
        }
    }

    pub fn day(&self) -> Result<Option<Day>, Message> {
        let read = |text: &str| {
            let wrong = || message!("link-bad-day", text = quotable(text));
            Day::from_key(unpunctuated(text)).ok_or_else(wrong)
        };
        self.day.as_deref().map(read).transpose()
    }
}

impl Deal {
    /// A link to one try at this deal.
    pub fn with_game(self, id: u64) -> Query {
        Query::from(self).with_game(id)
    }
}

impl From<Deal> for Query {
    fn from(Deal { setup, deck, .. }: Deal) -> Self {
        let (seats, is_duel) = (setup.seats.values(), setup.seats.is_duel());
        let keys: Vec<&str> = seats.iter().map(|it| it.key()).collect();
        let says_cards = !setup.deal_size.is_all() && seats.len() == 2;
        Self {
            level: is_duel.then(|| setup.opponent().key().to_owned()),
            seats: (!is_duel).then(|| keys.join("-")),
            seed: Some(setup.seed.to_string()),
            length: (setup.length != Length::Full).then(|| setup.length.key().to_owned()),
            calling: (!setup.calling.is_winner()).then(|| setup.calling.key().to_owned()),
            deck,
            cards: says_cards.then(|| setup.deal_size.key().to_owned()),
            ..Self::default()
        }
    }
}

/// What a link to a game asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// The game with this id or, without one, the latest.
    Resume(Option<u64>),
    /// The link names only a deck.
    ChooseRival,
    /// The link has no seed, so this deal's seed is a placeholder.
    Shuffle(Deal),
    /// A deal, and perhaps the id of one try at it.
    Exact(Deal, Option<u64>),
}

impl Request {
    /// The error says what is wrong with the link.
    pub fn read(query: &Query, variant: Variant) -> Result<Self, Message> {
        let game = query.game();
        let seats = match (&query.level, &query.seats, &query.seed) {
            (Some(level), ..) => Opponent::from_key(unpunctuated(level))
                .ok_or_else(|| message!("link-bad-level", text = quotable(level)))?
                .seats(),
            (None, Some(seats), _) => read_seats(seats)?,
            (None, None, Some(_)) => return Err(message!("link-no-level")),
            _ if query.deck.is_some() && game.is_none() => return Ok(Self::ChooseRival),
            _ => return Ok(Self::Resume(game)),
        };
        let length = match &query.length {
            Some(length) if variant == Variant::Classic => read_length(length)?,
            _ => Length::Full,
        };
        let calling = match &query.calling {
            Some(calling) if variant == Variant::Classic => read_calling(calling)?,
            _ => Calling::Winner,
        };
        let deal_size = match &query.cards {
            _ if variant == Variant::Wits => DealSize::All,
            Some(cards) => read_deal_size(cards)?,
            // The link asks only for a new game, so it gets the default size.
            None if query.seed.is_none() && query.deck.is_none() => DealSize::EightEach,
            None => DealSize::All,
        };
        let deal = |seed| {
            let (setup, deck) = (
                Setup {
                    seats,
                    length,
                    deal_size,
                    calling,
                    seed,
                    twist: None,
                    partner: None,
                },
                query.deck.clone(),
            );
            Deal {
                variant,
                setup,
                deck,
            }
            .with_seats(seats)
        };
        Ok(match &query.seed {
            None => Self::Shuffle(deal(0)),
            Some(seed) => Self::Exact(deal(read_seed(seed)?), game),
        })
    }
}

fn read_seats(text: &str) -> Result<BySeat<Occupant>, Message> {
    let occupant = |key: &str| Occupant::all().find(|it| it.key().eq_ignore_ascii_case(key));
    let occupants: Option<_> = unpunctuated(text).split(['-', ',']).map(occupant).collect();
    let seats = occupants.and_then(BySeat::new);
    seats
        .filter(|it| it.people().next().is_some())
        .ok_or_else(|| message!("link-bad-seats", text = quotable(text)))
}

/// The choice with this key, in any letter case.
fn read_choice<T: Copy>(all: &[T], key: fn(T) -> &'static str, text: &str) -> Option<T> {
    let mut all = all.iter().copied();
    all.find(|&it| key(it).eq_ignore_ascii_case(unpunctuated(text)))
}

fn read_length(text: &str) -> Result<Length, Message> {
    read_choice(&Length::ALL, Length::key, text)
        .ok_or_else(|| message!("link-bad-length", text = quotable(text)))
}

fn read_calling(text: &str) -> Result<Calling, Message> {
    read_choice(&Calling::ALL, Calling::key, text)
        .ok_or_else(|| message!("link-bad-calling", text = quotable(text)))
}

fn read_deal_size(text: &str) -> Result<DealSize, Message> {
    read_choice(&DealSize::ALL, DealSize::key, text)
        .ok_or_else(|| message!("link-bad-cards", text = quotable(text)))
}

fn read_seed(text: &str) -> Result<u64, Message> {
    // A plus sign in a query arrives as a space.
    unpunctuated(text).trim_start().parse().map_err(|_| {
        let most = u64::MAX.to_string();
        message!("link-bad-seed", text = quotable(text), most)
    })
}

/// Chat and email programs often include a sentence's final punctuation in a link.
fn unpunctuated(value: &str) -> &str {
    value.trim_end_matches(|it: char| !it.is_ascii_alphanumeric())
}

/// The start of a bad value, safe to insert into a sentence.
fn quotable(text: &str) -> String {
    isolated(&text.chars().take(40).collect::<String>())
}
