use std::rc::Rc;

use super::{
    NotSaved, Records, SavedGames, SeatTokens, SetAside, Settings, Storage, Stored, Workshop,
    migration,
};

/// The persistent part of the store. A clone shares its parts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub settings: Rc<Settings>,
    pub records: Rc<Records>,
    pub games: SavedGames,
    pub workshop: Rc<Workshop>,
    pub seats: Rc<SeatTokens>,
}

impl Stored for Profile {
    fn load(&mut self, storage: &dyn Storage, key: Option<&str>) -> Vec<SetAside> {
        let mut report = [
            Rc::make_mut(&mut self.settings).load(storage, key),
            Rc::make_mut(&mut self.records).load(storage, key),
            self.games.load(storage, key),
            Rc::make_mut(&mut self.workshop).load(storage, key),
            Rc::make_mut(&mut self.seats).load(storage, key),
        ]
        .concat();
        if key.is_none() {
            report.extend(migration::split_lists(storage, &mut self.games));
        }
        report
    }

    fn save(&self, before: &Self, storage: &dyn Storage) -> Result<(), NotSaved> {
        let results = [
            save(&self.settings, &before.settings, storage),
            save(&self.records, &before.records, storage),
            self.games.save(&before.games, storage),
            save(&self.workshop, &before.workshop, storage),
            save(&self.seats, &before.seats, storage),
        ];
        results.into_iter().collect()
    }
}

/// Skips a part that is still shared, since comparing long records in full would slow every move.
fn save<T: Stored>(now: &Rc<T>, before: &Rc<T>, storage: &dyn Storage) -> Result<(), NotSaved> {
    match Rc::ptr_eq(now, before) {
        true => Ok(()),
        false => now.save(before, storage),
    }
}
