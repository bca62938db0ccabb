//! Stores rooms in SQLite. A commit is on disk by the time that it returns.

mod file;
mod schema;

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};

use super::room::Room;
use crate::deck::Deck;
use crate::protocol::{Code, Refusal};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// `fullfsync` is what makes a commit reach the disk on macOS. `secure_delete` overwrites a closed
/// room's names.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;";

pub struct Database {
    pub(super) connection: Connection,
    /// Whether the schema and the settings are in place. A full disk can delay that.
    is_ready: bool,
    health: Health,
    /// Whether the write-ahead log may hold something that has been deleted.
    needs_scrub: bool,
    _lock: File,
}

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Good,
    /// The disk is full or failing, which may pass.
    Failing,
    /// SQLite found the file corrupt, which only the operator can mend.
    Damaged,
}

/// A room as it is to be stored.
pub struct Change<'a> {
    pub code: &'a Code,
    pub room: &'a Room,
    pub has_new_deck: bool,
}

impl Database {
    /// The error is a message for the server's operator.
    pub fn open(path: &Path) -> Result<Self, String> {
        let opened = Self::try_open(path);
        opened.map_err(|cause| format!("Cannot keep rooms in {}: {cause}", path.display()))
    }

    fn try_open(path: &Path) -> Fallible<Self> {
        let mut database = Self {
            _lock: file::create_and_lock(path)?,
            connection: Connection::open(path)?,
            is_ready: false,
            health: Health::Good,
            needs_scrub: false,
        };
        // A backup that is reading the file must not hold up every room.
        database
            .connection
            .busy_timeout(Duration::from_millis(50))?;
        if let Err(cause) = database.prepare() {
            // On a full disk the site is still served, and the rooms open once there is space.
            match code_of(&*cause) {
                Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => database.fail(&*cause),
                _ => return Err(cause),
            }
        }
        if let Err(cause) = file::make_private(path) {
            tracing::warn!("Anyone can read the database, and that cannot be changed: {cause}");
        }
        Ok(database)
    }

    /// Loads a room. If its deck equals `site_deck`, the room shares that `Rc`.
    pub fn load(
        &mut self,
        code: &Code,
        now: u64,
        site_deck: &Rc<Deck>,
    ) -> Result<Option<Room>, Refusal> {
        let row = self.run(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT CAST(state AS BLOB), CAST(deck AS BLOB) FROM rooms JOIN decks USING (code)
                 WHERE code = ? AND expires > ?",
            )?;
            let row = query.query_row(params![code.as_str(), now.cast_signed()], |row| {
                row.try_into()
            });
            Ok(row.optional()?)
        })?;
        let room = row.map(|row| restore(row, site_deck)).transpose();
        room.map_err(|cause| {
            tracing::error!("Room {code} is damaged, and stays shut until it expires: {cause}");
            Refusal::RoomDamaged
        })
    }

    pub fn count(&mut self) -> Result<usize, Refusal> {
        self.number("SELECT count(*) FROM rooms")
    }

    /// The bytes of the file that are in use.
    pub fn size(&mut self) -> Result<usize, Refusal> {
        self.number(
            "SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
        )
    }

    /// Stores all the changes in one transaction. A room with nothing left to keep is deleted.
    pub fn commit(&mut self, changes: &[Change]) -> Result<(), Refusal> {
        self.run(|connection| {
            let transaction = connection.transaction()?;
            changes.iter().try_for_each(|it| write(&transaction, it))?;
            Ok(transaction.commit()?)
        })?;
        self.needs_scrub |= changes.iter().any(|it| it.room.is_deserted());
        self.recover();
        Ok(())
    }

    /// Deletes expired rooms, in a batch that is small enough not to delay moves for long. Returns
    /// their codes.
    pub fn sweep(&mut self, now: u64) -> Result<Vec<Code>, Refusal> {
        self.needs_scrub = true;
        self.run(|connection| {
            let mut query = connection.prepare_cached(
                "DELETE FROM rooms
                 WHERE code IN (SELECT code FROM rooms WHERE expires <= ? LIMIT 500)
                 RETURNING code",
            )?;
            let codes = query.query_map([now.cast_signed()], |row| row.get(0))?;
            let codes: Vec<String> = codes.collect::<Result<_, _>>()?;
            Ok(codes.iter().filter_map(|it| Code::read(it)).collect())
        })
    }

    /// Empties the write-ahead log, if it may still hold a closed room.
    pub fn scrub(&mut self) {
        if std::mem::take(&mut self.needs_scrub) {
            _ = self.number("PRAGMA wal_checkpoint(TRUNCATE)");
        }
    }

    /// A proxy may send no moves to an unhealthy server, so this tries a failing disk again.
    pub fn is_healthy(&mut self) -> bool {
        if self.health == Health::Failing && self.run(|it| Ok(schema::probe(it)?)).is_ok() {
            self.recover();
        }
        self.health == Health::Good
    }

    fn prepare(&mut self) -> Fallible<()> {
        if !self.is_ready {
            schema::migrate(&mut self.connection)?;
            self.connection.execute_batch(SETTINGS)?;
            self.is_ready = true;
        }
        Ok(())
    }

    fn number(&mut self, sql: &str) -> Result<usize, Refusal> {
        self.run(|it| Ok(it.query_row(sql, [], |row| row.get::<_, i64>(0))? as usize))
    }

    /// Every use of the database goes through here, so that any failure reaches the health check.
    fn run<T>(&mut self, work: impl FnOnce(&mut Connection) -> Fallible<T>) -> Result<T, Refusal> {
        let done = self.prepare().and_then(|()| work(&mut self.connection));
        done.map_err(|cause| {
            self.fail(&*cause);
            Refusal::NotStored
        })
    }

    fn fail(&mut self, cause: &(dyn Error + 'static)) {
        match (self.health, code_of(cause)) {
            (Health::Damaged, _) => {}
            (_, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => {
                tracing::error!("The database is damaged. Restore a backup, or remove it: {cause}");
                self.health = Health::Damaged;
            }
            (Health::Good, _) => {
                tracing::error!("Rooms cannot be stored, so play is refused: {cause}");
                self.health = Health::Failing;
            }
            (Health::Failing, _) => {}
        }
    }

    fn recover(&mut self) {
        if self.health == Health::Failing {
            tracing::info!("Rooms are being stored again.");
            self.health = Health::Good;
        }
    }
}

fn code_of(cause: &(dyn Error + 'static)) -> Option<ErrorCode> {
    cause.downcast_ref::<rusqlite::Error>()?.sqlite_error_code()
}

fn restore((state, deck): (Vec<u8>, Vec<u8>), site_deck: &Rc<Deck>) -> Fallible<Room> {
    let deck: Rc<Deck> = serde_json::from_slice(&deck)?;
    let deck = if deck == *site_deck { site_deck } else { &deck };
    let room = Room::restore(serde_json::from_slice(&state)?, deck.clone());
    Ok(room.ok_or("its game cannot be replayed")?)
}

fn write(connection: &Connection, change: &Change) -> Fallible<()> {
    let (code, room) = (change.code.as_str(), change.room);
    let run =
        |sql, values: &[&dyn rusqlite::ToSql]| connection.prepare_cached(sql)?.execute(values);
    if room.is_empty() {
        run("DELETE FROM rooms WHERE code = ?", params![code])?;
        return Ok(());
    }
    let state = serde_json::to_string(room.state())?;
    run(
        "INSERT INTO rooms VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET expires = ?2, state = ?3",
        params![code, room.expires().cast_signed(), state],
    )?;
    if change.has_new_deck {
        let deck = serde_json::to_string(room.deck())?;
        run("REPLACE INTO decks VALUES (?, ?)", params![code, deck])?;
    }
    Ok(())
}
