//! From a link to a game on this device, and back.

use std::rc::Rc;

use super::sleuth::Sleuth;
use super::{Deal, Query, Request, Viewable};
use crate::profile::{GameKind, Saveable, SavedGame, SavedGames};

/// What a link to a game comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    Saved {
        id: u64,
    },
    Unplayed(Deal),
    /// The link has no seed, so it needs a fresh one.
    Shuffle(Deal),
    NothingSaved,
}

impl<G: Viewable> Sleuth<G> {
    /// Whether a link's `deck=`, or its lack of one, means the site's own deck.
    pub fn is_site_deck(&self, fingerprint: Option<&str>) -> bool {
        fingerprint.is_none_or(|fingerprint| fingerprint == self.deck.fingerprint())
    }

    pub fn look_up(&self, request: Request) -> Lookup {
        let (games, saved) = (self.own(), |game: &Rc<SavedGame<G>>| Lookup::Saved {
            id: game.id,
        });
        match request {
            Request::Resume => {
                let latest = games.of_kind(GameKind::Regular).next();
                latest.map_or(Lookup::NothingSaved, saved)
            }
            Request::ChooseRival => Lookup::NothingSaved,
            Request::Shuffle(deal) => Lookup::Shuffle(deal),
            Request::Exact(deal, id) => {
                let named = id.and_then(|id| games.get(id));
                let daily = || games.unfinished().find(|game| deal.matches(game));
                let found = named.or_else(|| first_try(games, &deal)).or_else(daily);
                found.map_or(Lookup::Unplayed(deal), saved)
            }
        }
    }
}

/// A link that leads to this game. It names the game only where the deal would not be enough.
pub(super) fn link_to<G: Saveable>(games: &SavedGames<G>, game: &SavedGame<G>) -> Query {
    let deal = Deal::of(game);
    match first_try(games, &deal) {
        Some(first) if first.id == game.id => deal.into(),
        _ => deal.with_game(game.id),
    }
}

/// The game that a deal's own link means. Replays come last, so Back finds the debrief.
fn first_try<'a, G: Saveable>(
    games: &'a SavedGames<G>,
    deal: &Deal,
) -> Option<&'a Rc<SavedGame<G>>> {
    let tries = games.of_kind(GameKind::Regular);
    (tries.filter(|game| deal.matches(game))).min_by_key(|game| game.is_replay)
}
