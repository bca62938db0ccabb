use serde_json::Value;
use tempfile::TempDir;
use tokio::sync::{oneshot, watch};

use super::*;
use crate::deck::samples;
use crate::protocol::{Action, Play, Token};
use crate::rules::sleuth::Level;
use crate::rules::sleuth::Move;
use crate::server::limits::{GONE_AFTER, ROOM_LASTS, UNDEALT_ROOM_LASTS};

/// Two rooms with games in progress, in version 1 of the schema. Never regenerate.
const VERSION_1: &str = include_str!("../../../tests/fixtures/rooms-v1.sql");

fn open(folder: &TempDir) -> Result<Hub, String> {
    let database = Database::open(&folder.path().join("rooms.sqlite"))?;
    Ok(Hub::new(database, samples::sixteen().without_prose()))
}

fn prepared(sql: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let file = rusqlite::Connection::open(folder.path().join("rooms.sqlite"));
    file.unwrap().execute_batch(sql).unwrap();
    folder
}

/// A test client. One number is its socket id, and generates its room code and its token.
struct Page(u64, watch::Receiver<Outbox>);

impl Page {
    fn room(&self) -> Value {
        serde_json::from_str::<Value>(&self.1.borrow().room).unwrap()["room"].take()
    }

    fn first_call(&self) -> Action {
        let game = self.room()["game"]["id"].as_u64().unwrap();
        Action::Play(Play {
            game,
            after: 0,
            next: Move::Classic(0),
        })
    }
}

impl Hub {
    fn ask(&mut self, number: u64, operation: Operation) -> Result<(), Refusal> {
        let (responder, mut response) = oneshot::channel();
        self.handle(Command::Operation(
            Code::from_random(number),
            number,
            operation,
            responder,
        ));
        assert!(
            response.try_recv().is_err(),
            "answered before it was stored"
        );
        self.commit_and_publish();
        response.try_recv().unwrap()
    }

    fn enter(&mut self, number: u64, is_new: bool) -> Result<Page, Refusal> {
        let (token, name) = (Token::from_random([0, number]), "Ada".to_owned());
        let hello = if is_new {
            Hello::Open { token, name }
        } else {
            Hello::Return { token }
        };
        let (sender, outbox) = watch::channel(Outbox::default());
        self.ask(number, Operation::Enter(hello, sender))
            .map(|()| Page(number, outbox))
    }

    fn dealt(&mut self, number: u64) -> Page {
        let page = self.enter(number, true).unwrap();
        for action in [Action::AddComputer(Level::Hard), Action::Deal] {
            self.ask(page.0, Operation::Act(action)).unwrap();
        }
        page
    }

    fn is_healthy(&mut self) -> bool {
        let (responder, mut response) = oneshot::channel();
        self.handle(Command::Health(responder));
        response.try_recv().unwrap()
    }

    fn sql(&self, sql: &str) {
        self.database.connection.execute_batch(sql).unwrap();
    }
}

#[test]
fn a_full_disk_refuses_what_it_cannot_store_and_loses_nothing() {
    let folder = TempDir::new().unwrap();
    let mut hub = open(&folder).unwrap();
    let page = hub.dealt(0);
    let before = page.room();
    hub.sql("PRAGMA max_page_count = 1");
    let refused = (1..100).find_map(|number| hub.enter(number, true).err());
    assert_eq!((refused, hub.is_storing), (Some(Refusal::NotStored), false));

    // Make every write fail, even one that needs no new database page.
    hub.sql("PRAGMA query_only = ON");
    assert_eq!(
        hub.ask(0, Operation::Act(page.first_call())),
        Err(Refusal::NotStored)
    );
    assert_eq!(page.room(), before);
    assert_eq!(hub.enter(0, false).unwrap().room(), before);

    assert!(!hub.is_healthy());
    hub.sql("PRAGMA query_only = OFF; PRAGMA max_page_count = 100000");
    assert!(hub.is_healthy());
    assert_eq!(
        (
            hub.ask(0, Operation::Act(page.first_call())),
            hub.is_storing
        ),
        (Ok(()), true)
    );
    assert_ne!(page.room(), before);
}

#[test]
fn a_room_leaves_memory_with_its_players_and_the_disk_when_it_expires() {
    let folder = TempDir::new().unwrap();
    let mut hub = open(&folder).unwrap();
    let (dealt, undealt) = (hub.dealt(0), hub.enter(1, true).unwrap());
    hub.handle(Command::Exit(Code::from_random(0), 0));
    let mut rooms_at = |now| {
        hub.now = now;
        hub.tick();
        hub.sweep();
        (hub.rooms.len(), hub.database.count().unwrap())
    };
    assert_eq!(rooms_at(GONE_AFTER), (1, 2));
    assert_eq!(rooms_at(UNDEALT_ROOM_LASTS), (0, 1));
    assert_eq!(undealt.1.borrow().closed, Some(Refusal::NoRoom));
    assert_eq!(rooms_at(ROOM_LASTS - 1), (0, 1));

    // Reconnecting restarts the week until the room expires.
    assert_eq!(hub.enter(0, false).unwrap().room(), dealt.room());
    hub.now = 2 * ROOM_LASTS - 1;
    hub.tick();
    assert_eq!(hub.enter(0, false).err(), Some(Refusal::NoRoom));
    hub.sweep();
    let decks = hub
        .database
        .connection
        .query_row("SELECT count(*) FROM decks", [], |it| it.get(0));
    assert_eq!((hub.database.count().unwrap(), decks), (0, Ok(0)));
}

#[test]
fn a_full_server_opens_no_room_and_closes_none() {
    let folder = TempDir::new().unwrap();
    let mut hub = open(&folder).unwrap();
    let page = hub.dealt(0);
    hub.sql(
        "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 49999)
         INSERT INTO rooms SELECT i, 1, '' FROM n",
    );
    assert_eq!(hub.enter(1, true).err(), Some(Refusal::ServerFull));
    assert_eq!(hub.ask(0, Operation::Act(page.first_call())), Ok(()));
}

#[test]
fn version_1_rooms_open_where_they_were_left() {
    let folder = prepared(VERSION_1);
    let mut hub = open(&folder).unwrap();
    let seen = [0, 1].map(|number| hub.enter(number, false).unwrap().room()["game"].take());
    let expected = include_str!("../../../tests/fixtures/rooms-v1.json");
    assert_eq!(
        Value::from(seen.to_vec()),
        expected.parse::<Value>().unwrap()
    );
}

#[test]
fn a_file_that_is_newer_foreign_or_in_use_is_left_alone() {
    let newer = format!("{VERSION_1} PRAGMA user_version = 99;");
    for (sql, cause) in [
        (&*newer, "a newer release"),
        ("CREATE TABLE t (x)", "another program"),
    ] {
        let folder = prepared(sql);
        let bytes = || std::fs::read(folder.path().join("rooms.sqlite")).unwrap();
        let before = bytes();
        assert!(open(&folder).err().unwrap().contains(cause));
        assert!(bytes() == before);
    }
    let folder = TempDir::new().unwrap();
    let _running = open(&folder).unwrap();
    assert!(
        open(&folder)
            .err()
            .unwrap()
            .contains("another sleuth-server")
    );
}
