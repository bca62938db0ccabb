//! The saved games of both Sleuth variants. Each has its own key, so a move writes only one game.

use std::mem::discriminant;
use std::rc::Rc;

use super::document::{self, SetAside};
use super::{GameKind, NotSaved, Records, SavedGame, Storage, Stored};
use crate::rules::sleuth::{Day, Variant};

/// How many finished games of each variant and kind are kept, for open tabs and debriefs. As many
/// unstarted Daily Cases and replays are kept too. An unfinished game stays until it is abandoned.
const FINISHED: usize = 10;

/// Most recently played first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames(Vec<Rc<SavedGame>>);

impl SavedGames {
    pub fn all(&self) -> impl Iterator<Item = &Rc<SavedGame>> {
        self.0.iter()
    }

    pub fn of_variant(&self, variant: Variant) -> impl Iterator<Item = &Rc<SavedGame>> {
        self.all().filter(move |game| game.variant() == variant)
    }

    pub fn of_kind(
        &self,
        variant: Variant,
        kind: GameKind,
    ) -> impl Iterator<Item = &Rc<SavedGame>> {
        self.of_variant(variant)
            .filter(move |game| game.kind == kind)
    }

    /// The variant that was played last, or else the classic game.
    pub fn latest_variant(&self) -> Variant {
        self.0.first().map_or(Variant::Classic, |it| it.variant())
    }

    pub fn get(&self, id: u64) -> Option<&Rc<SavedGame>> {
        self.all().find(|game| game.id == id)
    }

    /// The games with something left to play, show or solve. A Daily Case or a replay counts only
    /// once it has been begun.
    pub fn unfinished(&self) -> impl Iterator<Item = &Rc<SavedGame>> {
        self.all().filter(|game| is_unfinished(game))
    }

    /// This day's Daily Case, whenever it was dealt. In the first release, it was a classic game.
    pub fn of_day(&self, variant: Variant, day: Day) -> Option<&Rc<SavedGame>> {
        self.of_variant(variant)
            .find(|game| game.kind.day() == Some(day))
    }

    /// Puts the game first, and drops the oldest finished games above the limit.
    pub fn keep(&mut self, game: SavedGame) -> Rc<SavedGame> {
        let game = self.put_first(game);
        let group = |game: &SavedGame| (game.variant(), discriminant(&game.kind), game.is_begun());
        let mut finished = 0;
        self.0.retain(|other| {
            let counts = group(other) == group(&game) && !is_unfinished(other);
            finished += usize::from(counts);
            !counts || finished <= FINISHED
        });
        game
    }

    pub fn remove(&mut self, id: u64) {
        self.0.retain(|game| game.id != id);
    }

    /// Adds a game from a backup, after the games that are already here.
    pub(super) fn merge_as_oldest(&mut self, mut game: SavedGame) {
        let oldest = self
            .0
            .last()
            .map_or(0, |last| last.recency.saturating_sub(1));
        game.recency = self.get(game.id).map_or(oldest, |own| own.recency);
        if self.remove_replaced_by(&game) {
            self.insert(Rc::new(game));
        }
    }

    /// Where a day's Daily Case has been begun twice, the game that is behind becomes a replay.
    /// Returns how many did.
    pub(super) fn keep_one_try_a_day(&mut self) -> usize {
        let open: Vec<_> = self
            .unfinished()
            .filter(|it| it.result().is_none())
            .cloned()
            .collect();
        let progress = |game: &SavedGame| (game.revision(), game.id);
        let mut replays = 0;
        for game in self
            .0
            .iter_mut()
            .filter(|it| it.kind.day().is_some() && open.contains(it))
        {
            let same_day = open.iter().filter(|it| it.kind.day() == game.kind.day());
            if same_day.map(|it| progress(it)).max() > Some(progress(game)) {
                Rc::make_mut(game).make_replay();
                replays += 1;
            }
        }
        replays
    }

    /// Closes each mystery that the records show to be solved, or to belong to another game.
    pub(super) fn close_mysteries(&mut self, records: &Records) {
        for game in self.0.iter_mut().filter(|it| it.inquiry.is_some()) {
            let game = Rc::make_mut(game);
            game.adopt_finding(records);
            if game.is_second_try(records) {
                game.make_replay();
            }
        }
    }

    /// Adds a game that has been migrated from version 1.
    pub(super) fn merge_as_latest(&mut self, game: SavedGame) {
        if self.remove_replaced_by(&game) {
            self.put_first(game);
        }
    }

    /// Returns whether the game adds anything, and if so removes the games that it replaces: an
    /// earlier copy of itself, and any game with the same deal and no moves.
    fn remove_replaced_by(&mut self, game: &SavedGame) -> bool {
        let adds_something = match self.get(game.id) {
            Some(own) => game.is_further_than(own),
            None => game.is_begun() || !self.all().any(|own| own.is_same_deal(game)),
        };
        if adds_something {
            (self.0).retain(|own| own.id != game.id && (own.is_begun() || !own.is_same_deal(game)));
        }
        adds_something
    }

    fn put_first(&mut self, mut game: SavedGame) -> Rc<SavedGame> {
        self.remove(game.id);
        let latest = self.0.first().map_or(0, |first| first.recency);
        game.recency = game.recency.max(latest.saturating_add(1));
        let game = Rc::new(game);
        self.0.insert(0, game.clone());
        game
    }

    fn insert(&mut self, game: Rc<SavedGame>) {
        let later = |other: &Rc<SavedGame>| (other.recency, other.id) > (game.recency, game.id);
        self.0.insert(self.0.partition_point(later), game);
    }
}

fn is_unfinished(game: &SavedGame) -> bool {
    let was_chosen = game.kind.day().is_none() && !game.is_replay;
    (game.in_progress() || game.is_unsolved()) && (game.is_begun() || was_chosen)
}

impl FromIterator<Rc<SavedGame>> for SavedGames {
    fn from_iter<I: IntoIterator<Item = Rc<SavedGame>>>(games: I) -> Self {
        let mut sorted = Self::default();
        games.into_iter().for_each(|game| sorted.insert(game));
        sorted
    }
}

impl Stored for SavedGames {
    fn load(&mut self, storage: &dyn Storage, key: Option<&str>) -> Vec<SetAside> {
        let mut report = Vec::new();
        let mut read = |key: &String| {
            let (name, text) = (SavedGame::parse_key(key)?, storage.get(key)?);
            let set_aside =
                |cause| document::set_aside(storage, key, &text, SavedGame::NAME, cause);
            let game =
                SavedGame::decode(name, &text).map_err(|cause| report.push(set_aside(cause)));
            game.ok().map(Rc::new)
        };
        let keys = key.map_or_else(|| storage.keys(), |key| vec![key.to_owned()]);
        let others = self
            .all()
            .filter(|game| key.is_some_and(|key| key != game.key()));
        *self = others
            .cloned()
            .chain(keys.iter().filter_map(&mut read))
            .collect();
        report
    }

    fn save(&self, before: &Self, storage: &dyn Storage) -> Result<(), NotSaved> {
        for gone in before.all().filter(|game| self.get(game.id).is_none()) {
            storage.remove(&gone.key());
        }
        let changed = self.all().filter(|&game| before.get(game.id) != Some(game));
        let written = changed.map(|game| storage.set(&game.key(), &game.encode()));
        // Try every write, so that after a failure the other games are still kept in memory.
        written.fold(Ok(()), Result::and)
    }
}
