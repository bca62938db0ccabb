//! All the saved games of Sleuth. Each has a key of its own, so a move writes only its own game.

use std::rc::Rc;

use super::document::{self, SetAside};
use super::{GameKind, NotSaved, SavedGame, Storage, Stored, migration};

/// Starts each game's key, which ends with its id.
pub(super) const FOLDER: &str = "game/";
/// The latest few games are kept whatever their state, for their tabs and their debriefs. So are
/// the latest few Dailies: a traveller's date can step back, and an old tab can be on an old one.
const LATEST: usize = 3;
/// Older games are kept while they are under way, up to this many in all.
const MOST: usize = 12;

/// Most recently played first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames(Vec<Rc<SavedGame>>);

impl SavedGames {
    pub fn all(&self) -> impl Iterator<Item = &Rc<SavedGame>> {
        self.0.iter()
    }

    /// All but the Dailies.
    pub fn regular(&self) -> impl Iterator<Item = &Rc<SavedGame>> {
        self.all().filter(|game| game.kind == GameKind::Regular)
    }

    pub fn get(&self, id: u64) -> Option<&Rc<SavedGame>> {
        self.all().find(|game| game.id == id)
    }

    /// Puts the game first, in place of any other try at its deal, and drops the oldest.
    pub fn keep(&mut self, game: SavedGame) -> Rc<SavedGame> {
        let game = self.put_first(game);
        self.drop_oldest(game.kind);
        game
    }

    pub fn remove(&mut self, id: u64) {
        self.0.retain(|game| game.id != id);
    }

    /// Takes in a game from a backup, behind those here.
    pub(super) fn merge_as_oldest(&mut self, mut game: SavedGame) {
        let last = self.0.last().map_or(0, |last| last.recency);
        match self.0.iter_mut().find(|own| is_copy(own, &game)) {
            Some(own) if replaces(&game, own) => {
                game.recency = own.recency;
                *own = Rc::new(game);
            }
            Some(_) => {}
            None => {
                game.recency = last.saturating_sub(1);
                self.0.push(Rc::new(game));
            }
        }
    }

    /// Takes in a game that an older release has played on this device.
    pub(super) fn merge_as_latest(&mut self, game: SavedGame) {
        let own = self.all().find(|own| is_copy(own, &game));
        if own.is_none_or(|own| replaces(&game, own)) {
            self.put_first(game);
        }
    }

    fn put_first(&mut self, mut game: SavedGame) -> Rc<SavedGame> {
        self.0.retain(|own| !is_copy(own, &game));
        let first = self.0.first().map_or(0, |first| first.recency);
        game.recency = game.recency.max(first.saturating_add(1));
        let game = Rc::new(game);
        self.0.insert(0, game.clone());
        game
    }

    /// Only a Daily can push out a Daily, and only another game the others.
    fn drop_oldest(&mut self, kind: GameKind) {
        let mut kept = 0;
        self.0.retain(|saved| {
            let under_way = saved.in_progress() && !saved.game().rounds().is_empty();
            let room = match (kind, saved.kind) {
                (GameKind::Daily(_), GameKind::Daily(_)) => LATEST,
                (GameKind::Regular, GameKind::Regular) if under_way => MOST,
                (GameKind::Regular, GameKind::Regular) => LATEST,
                _ => return true,
            };
            let keep = kept < room;
            kept += usize::from(keep);
            keep
        });
    }
}

/// Whether only one of the two can be kept.
fn is_copy(own: &SavedGame, other: &SavedGame) -> bool {
    own.id == other.id || own.is_same_deal(other)
}

/// Of two copies of a game, or two unfinished tries at a deal, the further stays.
fn replaces(other: &SavedGame, own: &SavedGame) -> bool {
    let comparable = own.id == other.id || (own.in_progress() && other.in_progress());
    comparable && other.revision() > own.revision()
}

impl FromIterator<Rc<SavedGame>> for SavedGames {
    fn from_iter<I: IntoIterator<Item = Rc<SavedGame>>>(games: I) -> Self {
        let mut games: Vec<_> = games.into_iter().collect();
        games.sort_by_key(|game| std::cmp::Reverse((game.recency, game.id)));
        Self(games)
    }
}

impl Stored for SavedGames {
    fn load(&mut self, storage: &dyn Storage, key: Option<&str>) -> Vec<SetAside> {
        let wanted = |other: &str| key.is_none_or(|key| key == other);
        let mut report = Vec::new();
        let keys = key.map_or_else(|| storage.keys(), |key| vec![key.to_owned()]);
        let read = (keys.iter().filter(|key| key.starts_with(FOLDER)))
            .filter_map(|key| read_game(storage, key, &mut report));
        let unchanged = self.all().filter(|game| !wanted(&key_of(game))).cloned();
        *self = unchanged.chain(read).collect();

        for list in migration::LISTS.into_iter().filter(|list| wanted(list)) {
            migration::split_list(storage, list, self, &mut report);
        }
        report
    }

    fn save(&self, before: &Self, storage: &dyn Storage) -> Result<(), NotSaved> {
        for gone in before.all().filter(|game| self.get(game.id).is_none()) {
            storage.remove(&key_of(gone));
        }
        let changed = self.all().filter(|&game| before.get(game.id) != Some(game));
        let written = changed.map(|game| storage.set(&key_of(game), &document::encode(&**game)));
        // A failure must not stop the rest from reaching memory.
        written.fold(Ok(()), Result::and)
    }
}

fn key_of(game: &SavedGame) -> String {
    format!("{FOLDER}{}", game.id)
}

/// The key has the last word on a game's id, or a damaged id would leave it impossible to remove.
fn read_game(
    storage: &dyn Storage,
    key: &str,
    report: &mut Vec<SetAside>,
) -> Option<Rc<SavedGame>> {
    let mut game: SavedGame = document::read(storage, key, report)?;
    game.id = key.strip_prefix(FOLDER)?.parse().ok()?;
    Some(Rc::new(game))
}
