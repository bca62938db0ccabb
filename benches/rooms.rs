//! Loads a real server on loopback, and prints the table in `docs/performance.md`.
//! Each room has two players, with one socket each, and makes a move every two seconds.

#[allow(dead_code)]
#[path = "../tests/server/harness.rs"]
mod harness;

use std::process::Command;
use std::time::Duration;

use futures::future::join_all;
use futures::{StreamExt, stream};
use tokio::time::{Instant, sleep_until};

use harness::{Client, Server, step};

const ROOMS: [usize; 4] = [200, 500, 1000, 2000];
const BETWEEN_MOVES: Duration = Duration::from_secs(2);
/// Enough for most rooms to finish a game and start another.
const MOVES_EACH: u32 = 20;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(10_000).unwrap();
    println!("\n| Rooms | Moves | Median | 99% | Worst | Server's memory |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for rooms in ROOMS {
        let server = Server::start(&["--behind-proxy"]);
        let seat = async |room: usize| {
            server
                .dealt(room, &format!("10.0.{}.{}", room / 250, room % 250))
                .await
        };
        let tables: Vec<_> = stream::iter(0..rooms)
            .map(seat)
            .buffered(50)
            .collect()
            .await;

        let start = Instant::now();
        let games = tables.into_iter().enumerate().map(|(at, players)| {
            tokio::spawn(play(
                players,
                start + BETWEEN_MOVES.mul_f64(at as f64 / rooms as f64),
            ))
        });
        let played: Vec<_> = join_all(games)
            .await
            .into_iter()
            .map(Result::unwrap)
            .collect();
        let mut times: Vec<Duration> = played.iter().flat_map(|it| it.0.clone()).collect();
        times.sort();
        let [median, most, worst] =
            [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
        let (moves, memory) = (times.len(), megabytes(&server));
        println!("| {rooms} | {moves} | {median:.1?} | {most:.1?} | {worst:.1?} | {memory} MB |");
    }
}

/// Times each move from when it was due until both players received it, so a stall counts against
/// every move that it delays. Returns the players, to keep them connected until memory is measured.
async fn play(mut players: [Client; 2], start: Instant) -> (Vec<Duration>, [Client; 2]) {
    let mut times = Vec::new();
    for due in (0..MOVES_EACH).map(|moves| start + BETWEEN_MOVES * moves) {
        sleep_until(due).await;
        step(&mut players).await.expect("no move should be refused");
        times.push(due.elapsed());
    }
    (times, players)
}

/// The server's peak resident memory on Linux, or its current resident memory elsewhere.
fn megabytes(server: &Server) -> u64 {
    let id = server.process.id().to_string();
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .map(str::to_owned);
    let text = peak.unwrap_or_else(|| {
        let output = Command::new("ps").args(["-o", "rss=", "-p", &id]).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    });
    text.split_whitespace()
        .next()
        .unwrap()
        .parse::<u64>()
        .unwrap()
        * 1024
        / 1_000_000
}
