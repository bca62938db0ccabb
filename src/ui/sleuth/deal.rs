use crate::profile::Case;
use crate::rules::sleuth::{Opponent, Setup};
use crate::ui::platform::random;
use crate::ui::route::{Address, Query, Route};

/// A game as a link names it: `/play?level=hard&seed=7`, perhaps with `&length=quick` and `&deck=`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub setup: Setup,
    /// The deck's fingerprint or edition. Without one, the link means the site's own deck.
    pub deck: Option<String>,
}

/// What a link to `/play` asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Resume,
    /// The link has no seed, so this deal's is only a stand-in.
    Shuffle(Deal),
    Exact(Deal),
}

impl Deal {
    pub fn fresh(opponent: Opponent, quick: bool, deck: Option<String>) -> Self {
        // Nine digits are plenty, and keep links short.
        let seed = random() % 1_000_000_000;
        Self {
            setup: Setup {
                opponent,
                quick,
                seed,
            },
            deck,
        }
    }

    pub fn of(case: &Case) -> Self {
        Self {
            setup: case.game.setup(),
            deck: case.custom.then(|| case.game.deck().edition()),
        }
    }

    pub fn address(&self) -> Address {
        let Setup {
            opponent,
            quick,
            seed,
        } = self.setup;
        let mut query = format!("level={}&seed={seed}", opponent.key());
        if quick {
            query += "&length=quick";
        }
        if let Some(deck) = &self.deck {
            query += &format!("&deck={}", urlencoding::encode(deck));
        }
        Route::Play.with_query(query)
    }
}

impl Request {
    /// The error says what is wrong with the link.
    pub fn parse(query: &Query) -> Result<Self, String> {
        const LEVELS: &str = "The levels are easy, medium, hard, wild, mastermind and friend.";
        let quote = |text: &str| text.chars().take(40).collect::<String>();
        let seed = query.get("seed");
        let opponent = match (query.get("level"), &seed) {
            (None, None) => return Ok(Self::Resume),
            (None, Some(_)) => return Err(format!("The link has a seed but no level. {LEVELS}")),
            (Some(level), _) => Opponent::from_key(&level)
                .ok_or_else(|| format!("There is no level called “{}”. {LEVELS}", quote(&level)))?,
        };
        let quick = match query.get("length").as_deref() {
            None | Some("full") => false,
            Some("quick") => true,
            Some(other) => {
                return Err(format!(
                    "The length “{}” is neither quick nor full.",
                    quote(other)
                ));
            }
        };
        let deal = |seed| Deal {
            setup: Setup {
                opponent,
                quick,
                seed,
            },
            deck: query.get("deck"),
        };
        match seed {
            None => Ok(Self::Shuffle(deal(0))),
            Some(seed) => seed
                .parse()
                .map(|seed| Self::Exact(deal(seed)))
                .map_err(|_| {
                    format!(
                        "The seed “{}” is not a whole number from 0 to {}.",
                        quote(&seed),
                        u64::MAX
                    )
                }),
        }
    }
}
