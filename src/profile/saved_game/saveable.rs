use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{DeckSource, SavedGame};
use crate::deck::CardId;
use crate::profile::{AllGames, Category, SavedGames, SetAside, Storage, migration};
use crate::rules::Playable;
use crate::rules::sleuth::{Opponent, Seat, Setup, SleuthGame, classic, wits};

/// How one of Sleuth's two games is stored and counted.
pub trait Saveable: SleuthGame + Playable<Action: Serialize + DeserializeOwned> {
    /// Starts each game's key, which ends with its id.
    const FOLDER: &str;
    const VERSION: u32;
    /// Whether the computer is seen to think before it opens a round.
    const THINKS_FIRST: bool;

    fn among(games: &AllGames) -> &SavedGames<Self>;

    fn among_mut(games: &mut AllGames) -> &mut SavedGames<Self>;

    /// Where a game that is no Daily is counted.
    fn category(&self, source: DeckSource) -> Category;

    /// This seat's tricks and the other's, if the game has tricks.
    fn tricks_won(&self, _seat: Seat) -> Option<(usize, usize)> {
        None
    }

    /// The card with which this seat won each round that it won.
    fn winning_cards(&self, seat: Seat) -> Vec<CardId>;

    /// The cards that this seat named rightly, if the game has accusations.
    fn unmasked_by(&self, _seat: Seat) -> Vec<CardId> {
        Vec::new()
    }

    /// Reads the JSON that an older version wrote.
    fn migrate(_json: &str) -> Option<SavedGame<Self>> {
        None
    }

    /// Takes in any games that an older version keeps under this key or, for `None`, any key.
    fn take_in_old(_: &mut SavedGames<Self>, _: &dyn Storage, _: Option<&str>) -> Vec<SetAside> {
        Vec::new()
    }
}

impl Saveable for classic::Game {
    const FOLDER: &str = "game/";
    const VERSION: u32 = 2;
    const THINKS_FIRST: bool = true;

    fn among(games: &AllGames) -> &SavedGames<Self> {
        &games.classic
    }

    fn among_mut(games: &mut AllGames) -> &mut SavedGames<Self> {
        &mut games.classic
    }

    fn category(&self, source: DeckSource) -> Category {
        let Setup { seats, length, .. } = self.setup();
        match source {
            _ if seats.count() > 2 => Category::table(seats.is_shared()),
            DeckSource::Site => Category::sleuth(Opponent::among(seats), length),
            DeckSource::Workshop => Category::workshop_deck(seats.is_shared()),
        }
    }

    fn winning_cards(&self, seat: Seat) -> Vec<CardId> {
        let won = self.rounds().iter().filter(|it| it.winner == Some(seat));
        won.filter_map(|round| round.cards[seat]).collect()
    }

    fn migrate(json: &str) -> Option<SavedGame> {
        migration::game_from_version_1(json)
    }

    fn take_in_old(
        games: &mut SavedGames,
        storage: &dyn Storage,
        key: Option<&str>,
    ) -> Vec<SetAside> {
        let mut report = Vec::new();
        for list in migration::LISTS {
            if key.is_none_or(|key| key == list) {
                migration::split_list(storage, list, games, &mut report);
            }
        }
        report
    }
}

impl Saveable for wits::Game {
    const FOLDER: &str = "wits/";
    const VERSION: u32 = 1;
    const THINKS_FIRST: bool = false;

    fn among(games: &AllGames) -> &SavedGames<Self> {
        &games.wits
    }

    fn among_mut(games: &mut AllGames) -> &mut SavedGames<Self> {
        &mut games.wits
    }

    fn category(&self, source: DeckSource) -> Category {
        match source {
            DeckSource::Site => Category::wits(self.setup().opponent()),
            DeckSource::Workshop => Category::wits_workshop_deck(self.setup().seats.is_shared()),
        }
    }

    fn tricks_won(&self, seat: Seat) -> Option<(usize, usize)> {
        let won = self.notebook().won;
        Some((won[seat], won[wits::other(seat)]))
    }

    fn winning_cards(&self, seat: Seat) -> Vec<CardId> {
        let won = self.tricks().iter().filter(|it| it.winner == seat);
        won.map(|it| self.lineup().id(it.card_of(seat))).collect()
    }

    fn unmasked_by(&self, seat: Seat) -> Vec<CardId> {
        let tricks = self.tricks().iter();
        let right = tricks.filter(|it| it.winner == seat && it.is_unmasking());
        right.map(|it| self.lineup().id(it.face_down)).collect()
    }
}
