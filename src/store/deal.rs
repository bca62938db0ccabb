use crate::deck::{Deck, FIRST_EDITION_CARDS};
use crate::profile::{DeckSource, SavedGame};
use crate::rules::sleuth::{BySeat, Calling, DealSize, Length, Occupant, Opponent, Setup, Variant};

/// The cards and the players that a link specifies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub variant: Variant,
    pub setup: Setup,
    /// A fingerprint, or `None` for the first edition of the site's deck.
    pub deck: Option<String>,
}

impl Deal {
    /// The default game with this deck. Its players and its seed are placeholders.
    pub fn usual(variant: Variant, deck: &Deck, source: DeckSource) -> Self {
        let mut setup = Setup::against(Opponent::Friend, Length::Full, 0);
        setup.deal_size = DealSize::usual(variant, deck);
        let deck = name_of(deck, source);
        Self {
            variant,
            setup,
            deck,
        }
    }

    pub fn of(saved: &SavedGame) -> Self {
        Self {
            variant: saved.variant(),
            setup: saved.game().setup(),
            deck: name_of(saved.game().deck(), saved.deck_source),
        }
    }

    /// The deal to send to another device. There the site's deck may have other pictures, and a
    /// workshop deck has only the pictures that a link can carry.
    pub fn to_share(saved: &SavedGame) -> Self {
        let deck = Some(match saved.deck_source {
            DeckSource::Site => saved.game().deck().fingerprint(),
            DeckSource::Shelf => return Self::of(saved),
            DeckSource::Workshop => saved.game().deck().portable().full_fingerprint(),
        });
        Self {
            deck,
            ..Self::of(saved)
        }
    }

    /// Another game like this one, but with the site's deck as it is today.
    pub fn after(saved: &SavedGame, site_deck: &Deck) -> Self {
        let (last, deck) = (Self::of(saved), saved.game().deck());
        if saved.deck_source != DeckSource::Site {
            return last;
        }
        let mut next = Self::usual(saved.variant(), site_deck, DeckSource::Site);
        let chose_all = last.setup.deal_size != DealSize::usual(saved.variant(), deck);
        let deal_size = if chose_all { last.setup } else { next.setup }.deal_size;
        next.setup = last.setup;
        next.with_deal_size(deal_size)
    }

    /// One person who leaves a game with turns for a new rival gets the usual rules again.
    pub fn with_seats(mut self, seats: BySeat<Occupant>) -> Self {
        let is_new_rival = seats != self.setup.seats && !seats.is_shared();
        if is_new_rival && self.setup.calling == Calling::Turns {
            (self.setup.calling, self.setup.length) = (Calling::Winner, Length::Full);
        }
        self.setup.seats = seats;
        if seats.count() > 2 {
            self.setup.deal_size = DealSize::EightEach;
        }
        self
    }

    pub fn with_length(mut self, length: Length) -> Self {
        self.setup.length = length;
        self
    }

    pub fn with_calling(mut self, calling: Calling) -> Self {
        self.setup.calling = calling;
        self
    }

    pub fn with_deal_size(mut self, deal_size: DealSize) -> Self {
        self.setup.deal_size = deal_size;
        self
    }

    pub fn with_seed(mut self, seed: u64) -> Self {
        self.setup.seed = seed;
        self
    }

    /// Whether a link to this deal refers to this saved game.
    pub fn matches(&self, saved: &SavedGame) -> bool {
        (saved.variant(), saved.game().setup()) == (self.variant, self.setup)
            && match &self.deck {
                None => is_first_edition(saved.game().deck(), saved.deck_source),
                Some(fingerprint) => saved.game().deck().has_fingerprint(fingerprint),
            }
    }
}

fn is_first_edition(deck: &Deck, source: DeckSource) -> bool {
    source == DeckSource::Site && deck.card_count() <= FIRST_EDITION_CARDS
}

fn name_of(deck: &Deck, source: DeckSource) -> Option<String> {
    match source {
        _ if is_first_edition(deck, source) => None,
        DeckSource::Site => Some(deck.fingerprint()),
        DeckSource::Shelf => deck.shelf_link(),
        DeckSource::Workshop => Some(deck.titled_fingerprint()),
    }
}
