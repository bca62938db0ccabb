//! Finds the saved game for a link, and the link for a saved game.

use std::rc::Rc;

use super::{Deal, Query, Request, State};
use crate::deck::{Deck, FIRST_EDITION_CARDS};
use crate::profile::{ChosenDeck, DeckSource, GameKind, SavedGame};
use crate::rules::sleuth::Variant;

/// In a link, the current edition of the detectives.
pub const DETECTIVES: &str = "detectives";

/// What a link to a game resolves to.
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

impl State {
    /// The edition of the site's deck that a [`Deal`] names, unless it names another deck.
    pub fn site_deck(&self, fingerprint: Option<&str>) -> Option<Deck> {
        match fingerprint {
            None => Some(self.deck.edition(FIRST_EDITION_CARDS)),
            Some(DETECTIVES) => Some((*self.deck).clone()),
            Some(fingerprint) => self.deck.edition_named(fingerprint),
        }
    }

    /// The deck that the player chose last, unless that is the detectives or has been deleted.
    pub fn chosen_deck(&self) -> Option<&ChosenDeck> {
        self.settings.deck.as_ref().filter(|deck| match deck {
            ChosenDeck::Shelf(_) => true,
            ChosenDeck::Draft(id) => self.workshop.get(*id).is_some(),
        })
    }

    /// A deck that a saved game holds. The workshop may have edited or deleted it since.
    pub fn saved_deck(&self, fingerprint: &str) -> Option<Rc<Deck>> {
        let mut decks = self.games.all().map(|it| it.game().deck());
        decks
            .find(|deck| deck.has_fingerprint(fingerprint))
            .cloned()
    }

    /// The default game with the current edition of the site's deck.
    pub fn usual_deal(&self, variant: Variant) -> Deal {
        Deal::usual(variant, &self.deck, DeckSource::Site)
    }

    /// Resolves a link to a game of this variant.
    pub fn look_up(&self, variant: Variant, request: Request) -> Lookup {
        let with_id = |id| self.games.of_variant(variant).find(|game| game.id == id);
        let saved = |game: &Rc<SavedGame>| Lookup::Saved { id: game.id };
        match request {
            Request::Resume(Some(id)) => with_id(id).map_or(Lookup::NothingSaved, saved),
            Request::Resume(None) => {
                let mut games = self.games.of_kind(variant, GameKind::Regular);
                let latest = games.find(|it| it.is_begun() || !it.is_replay);
                latest.map_or(Lookup::NothingSaved, saved)
            }
            Request::ChooseRival => Lookup::NothingSaved,
            Request::Shuffle(deal) => Lookup::Shuffle(Deal {
                deck: (deal.deck.filter(|it| it != DETECTIVES)).or(self.usual_deal(variant).deck),
                ..deal
            }),
            Request::Exact(mut deal, id) => {
                if deal.deck.as_deref() == Some(DETECTIVES) {
                    deal.deck = self.usual_deal(variant).deck;
                }
                let daily = || self.games.unfinished().find(|game| deal.matches(game));
                let named = id.and_then(with_id);
                let found = named.or_else(|| self.first_try(&deal)).or_else(daily);
                found.map_or(Lookup::Unplayed(deal), saved)
            }
        }
    }

    /// A link to this game. It includes the game's id only if the deal alone would be ambiguous.
    pub(super) fn link_to(&self, game: &SavedGame) -> Query {
        let deal = Deal::of(game);
        match self.first_try(&deal) {
            Some(first) if first.id == game.id => deal.into(),
            _ => deal.with_game(game.id),
        }
    }

    /// The game that a link with no game id opens. Replays rank last, so Back finds the debrief.
    fn first_try(&self, deal: &Deal) -> Option<&Rc<SavedGame>> {
        let tries = self.games.of_kind(deal.variant, GameKind::Regular);
        (tries.filter(|game| deal.matches(game))).min_by_key(|game| game.is_replay)
    }
}
