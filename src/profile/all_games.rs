use std::rc::Rc;

use super::{Bookmark, NotSaved, Saveable, SavedGame, SavedGames, SetAside, Storage, Stored};
use crate::rules::sleuth::{Variant, classic, wits};

/// The saves of both of Sleuth's games. A page plays only one of the two, but may list either.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AllGames {
    pub classic: SavedGames<classic::Game>,
    pub wits: SavedGames<wits::Game>,
}

impl AllGames {
    /// Keeps the game as the latest of all.
    pub fn keep<G: Saveable>(&mut self, mut game: SavedGame<G>) -> Rc<SavedGame<G>> {
        let others = match G::VARIANT {
            Variant::Classic => self.wits.recency(),
            Variant::Wits => self.classic.recency(),
        };
        game.recency = game.recency.max(others.saturating_add(1));
        G::among_mut(self).keep(game)
    }

    /// Which of the two was played last.
    pub fn latest(&self) -> Variant {
        let wits_first =
            self.classic.all().next().is_none() || self.wits.recency() > self.classic.recency();
        match self.wits.all().next() {
            Some(_) if wits_first => Variant::Wits,
            _ => Variant::Classic,
        }
    }

    /// The unfinished game that was played last.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let classic = latest_unfinished(&self.classic);
        let both = classic.into_iter().chain(latest_unfinished(&self.wits));
        both.max_by_key(|&(recency, _)| recency).map(|it| it.1)
    }

    /// Drops the game with this id, and returns its [shuffle](SavedGame::shuffle_id).
    pub fn remove(&mut self, id: u64) -> Option<String> {
        let shuffle = self.classic.get(id).map(|game| game.shuffle_id());
        let shuffle = shuffle.or_else(|| self.wits.get(id).map(|game| game.shuffle_id()));
        self.classic.remove(id);
        self.wits.remove(id);
        shuffle
    }
}

fn latest_unfinished<G: Saveable>(games: &SavedGames<G>) -> Option<(i64, Bookmark)> {
    let game = games.unfinished().next()?;
    let (variant, id) = (G::VARIANT, game.id);
    Some((game.recency, Bookmark { variant, id }))
}

impl Stored for AllGames {
    fn load(&mut self, storage: &dyn Storage, key: Option<&str>) -> Vec<SetAside> {
        [
            self.classic.load(storage, key),
            self.wits.load(storage, key),
        ]
        .concat()
    }

    fn save(&self, before: &Self, storage: &dyn Storage) -> Result<(), NotSaved> {
        let classic = self.classic.save(&before.classic, storage);
        classic.and(self.wits.save(&before.wits, storage))
    }
}
