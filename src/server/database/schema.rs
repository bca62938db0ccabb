//! The database's tables, and the migrations that lead to them.

use std::error::Error;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

/// SQLite's `application_id`, which marks a file as this server's: "SLTH".
const APPLICATION: i32 = 0x534C_5448;

/// Each step upgrades the schema by one version, starting from an empty file. Only append.
const STEPS: [M; 4] = [
    M::up(
        "PRAGMA application_id = 0x534C5448;
        CREATE TABLE rooms (
            code TEXT PRIMARY KEY,
            expires INTEGER NOT NULL,
            state TEXT NOT NULL
        ) STRICT;
        -- Apart, so that a move does not write the deck again.
        CREATE TABLE decks (
            code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
            deck TEXT NOT NULL
        ) STRICT;",
    ),
    // A room keeps results, and a deal lists who is owed one: at first, everyone with a seat.
    M::up(
        "UPDATE rooms SET state = json_insert(
            state,
            '$.results', json_array(),
            '$.deal.entrants', json((
                SELECT json_group_array(value ->> 'id') FROM json_each(state, '$.members')
                WHERE value ->> 'key' IS NOT NULL
            ))
        ) WHERE json_valid(state);",
    ),
    // Adds `calling`. Older rooms use `winner`.
    M::up(
        "UPDATE rooms SET state = json_insert(state, '$.calling', 'winner')
        WHERE json_valid(state);",
    ),
    // A room has watchers, and keeps its series.
    M::up(
        "UPDATE rooms SET state = json_insert(
            state, '$.watchers', json_array(), '$.allows_watching', json('true'), '$.games', 0
        ) WHERE json_valid(state);",
    ),
];

/// Brings the file to the latest version. A foreign or newer file is refused and left unchanged.
pub fn migrate(connection: &mut Connection) -> Result<(), Box<dyn Error>> {
    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i32>(0));
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_empty && number("PRAGMA application_id")? != APPLICATION {
        return Err("it is another program's database".into());
    }
    let version = number("PRAGMA user_version")?;
    if version > STEPS.len() as i32 {
        return Err("a newer release wrote it, and it has been left as it is".into());
    }
    match Migrations::from_slice(&STEPS).to_latest(connection) {
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => return Err(err.into()),
        other => other?,
    }
    if version == 1 {
        // Version 1 left closed rooms in the file's free space. Play can go on if this fails.
        _ = connection.execute_batch("VACUUM");
    }
    Ok(())
}

/// Tests the file with a read of each table, and a write that changes nothing.
pub fn probe(connection: &Connection) -> rusqlite::Result<()> {
    let read = "SELECT state, deck FROM rooms JOIN decks USING (code) LIMIT 1";
    connection.prepare(read)?.exists([])?;
    connection.pragma_update(None, "application_id", APPLICATION)
}
