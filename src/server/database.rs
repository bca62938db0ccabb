//! Stores rooms in SQLite. A commit is on disk by the time that it returns.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::rc::Rc;

use rusqlite::{Connection, OptionalExtension, params};

use super::room::Room;
use crate::deck::Deck;
use crate::protocol::Code;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// SQLite's `application_id`, which marks a file as this server's: "SLTH".
const APPLICATION: i32 = 0x534C_5448;
/// Each migration upgrades the schema by one version, starting from an empty file. Only append.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        expires INTEGER NOT NULL,
        state TEXT NOT NULL
    ) STRICT;
    -- Apart, so that a move does not write the deck again.
    CREATE TABLE decks (
        code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
        deck TEXT NOT NULL
    ) STRICT;"];

pub struct Database {
    pub(super) connection: Connection,
    /// Stops a second server from overwriting this one's rooms. SQLite's own exclusive lock would
    /// also block backups.
    _lock: File,
}

/// A room as it is to be stored.
pub struct Change<'a> {
    pub code: &'a Code,
    pub room: &'a Room,
    pub has_new_deck: bool,
}

impl Database {
    /// The error is a message for the server's operator.
    pub fn open(file: &Path) -> std::result::Result<Self, String> {
        let opened = Self::try_open(file);
        opened.map_err(|cause| format!("Cannot keep rooms in {}: {cause}", file.display()))
    }

    fn try_open(file: &Path) -> Result<Self> {
        fs::create_dir_all(file.parent().unwrap_or(file))?;
        let lock = File::create(file.with_added_extension("lock"))?;
        lock.try_lock()
            .or(Err("another sleuth-server is using it"))?;
        let mut connection = Connection::open(file)?;
        migrate(&mut connection)?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
        )?;
        Ok(Self {
            connection,
            _lock: lock,
        })
    }

    /// Loads a room. If its deck equals `site_deck`, the room shares that `Rc`.
    pub fn load(&self, code: &Code, now: u64, site_deck: &Rc<Deck>) -> Result<Option<Room>> {
        let mut query = self.connection.prepare_cached(
            "SELECT state, deck FROM rooms JOIN decks USING (code) WHERE code = ? AND expires > ?",
        )?;
        let row = query.query_row(params![code.as_str(), now.cast_signed()], |row| {
            row.try_into()
        });
        let Some((state, deck)): Option<(String, String)> = row.optional()? else {
            return Ok(None);
        };
        let deck: Rc<Deck> = serde_json::from_str(&deck)?;
        let deck = if deck == *site_deck {
            site_deck.clone()
        } else {
            deck
        };
        let room = Room::restore(serde_json::from_str(&state)?, deck);
        Ok(Some(room.ok_or("its game cannot be replayed")?))
    }

    pub fn count(&self) -> Result<u32> {
        Ok((self.connection).query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?)
    }

    /// Stores all the changes in one transaction. A room with no people left is deleted.
    pub fn commit<'a>(&mut self, changes: impl Iterator<Item = Change<'a>>) -> Result<()> {
        let transaction = self.connection.transaction()?;
        let run =
            |sql, values: &[&dyn rusqlite::ToSql]| transaction.prepare_cached(sql)?.execute(values);
        for Change {
            code,
            room,
            has_new_deck,
        } in changes
        {
            let code = code.as_str();
            if room.is_deserted() {
                run("DELETE FROM rooms WHERE code = ?", params![code])?;
                continue;
            }
            run(
                "INSERT INTO rooms VALUES (?1, ?2, ?3)
                 ON CONFLICT DO UPDATE SET expires = ?2, state = ?3",
                params![
                    code,
                    room.expires().cast_signed(),
                    serde_json::to_string(room.state())?
                ],
            )?;
            if has_new_deck {
                let deck = serde_json::to_string(room.deck())?;
                run("REPLACE INTO decks VALUES (?, ?)", params![code, deck])?;
            }
        }
        Ok(transaction.commit()?)
    }

    /// Tests the disk with a write that changes nothing.
    pub fn probe(&self) -> Result<()> {
        Ok((self.connection).pragma_update(None, "application_id", APPLICATION)?)
    }

    /// Deletes expired rooms, in a batch that is small enough not to delay moves for long.
    pub fn sweep(&self, now: u64) -> Result<()> {
        self.connection.execute(
            "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE expires <= ? LIMIT 500)",
            [now.cast_signed()],
        )?;
        Ok(())
    }
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let transaction = connection.transaction()?;
    let number = |sql| transaction.query_row(sql, [], |row| row.get::<_, i32>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_empty && number("PRAGMA application_id")? != APPLICATION {
        return Err("it is another program's database".into());
    }
    let steps = MIGRATIONS.get(number("PRAGMA user_version")? as usize..);
    let steps = steps.ok_or("a newer release wrote it, and it has been left as it is")?;
    // With nothing to write, a server can start on a full disk.
    if !steps.is_empty() {
        transaction.execute_batch(&steps.concat())?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    }
    Ok(transaction.commit()?)
}
