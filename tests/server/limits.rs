use futures::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Client, Server, step};

const SCHOOL: &str = "192.0.2.1";
const ELSEWHERE: &str = "198.51.100.1";

fn closed(cause: &str) -> Option<Value> {
    Some(json!({"closed": cause}))
}

/// The server's last message before the socket closes.
async fn last_word(client: &mut Client) -> Option<Value> {
    let mut last = None;
    loop {
        match client.receive().await {
            Value::Null => return last,
            reply => last = Some(reply),
        }
    }
}

#[tokio::test]
async fn a_class_of_thirty_behind_one_address_can_mistype_play_and_all_reload() {
    let server = Server::start(&[]);
    for wrong in join_all((0..90).map(|pupil| server.enter("join", 900, pupil, SCHOOL))).await {
        assert_eq!(wrong.err(), closed("no-room"));
    }
    let mut tables = join_all((0..15).map(|room| server.dealt(room, SCHOOL))).await;
    let again = (0..30).map(|pupil| server.enter("return", pupil / 2, pupil % 2, SCHOOL));
    assert!(join_all(again).await.iter().all(Result::is_ok));
    for _ in 0..5 {
        assert!(
            join_all(tables.iter_mut().map(step))
                .await
                .iter()
                .all(Result::is_ok)
        );
    }
}

#[tokio::test]
async fn guessing_is_stopped_but_no_seat_and_no_other_address_is_shut_out() {
    let server = Server::start(&["--behind-proxy"]);
    let _host = server.enter("open", 0, 0, SCHOOL).await.unwrap();
    // Only the proxy's own entry counts, whatever a client puts before it.
    let mut guesses = 0;
    loop {
        let claim = format!("203.0.113.{guesses}, {SCHOOL}");
        if server.enter("join", 900, 0, &claim).await.err() == closed("too-many-guesses") {
            break;
        }
        guesses += 1;
        assert!(guesses < 250);
    }
    assert!(guesses >= 199);
    assert!(server.enter("return", 0, 0, SCHOOL).await.is_ok());
    assert!(server.enter("join", 0, 1, ELSEWHERE).await.is_ok());
}

#[tokio::test]
async fn the_host_can_name_the_header_that_holds_the_address() {
    let server = Server::start(&["--behind-proxy", "Fly-Client-IP"]);
    let mut hosts = Vec::new();
    for room in 0..130 {
        let from = format!("203.0.113.{room}, {SCHOOL}");
        hosts.push(server.enter("open", room, 0, &from).await.unwrap());
    }
}

#[tokio::test]
async fn one_address_gets_only_so_many_sockets_and_rooms_whatever_it_claims_to_be() {
    let server = Server::start(&[]);
    let mut hosts = Vec::new();
    for room in 0..120 {
        hosts.push(
            server
                .enter("open", room, 0, &format!("203.0.113.{room}"))
                .await
                .unwrap(),
        );
    }
    let one_more = server.enter("join", 0, 1, ELSEWHERE).await;
    assert_eq!(one_more.err(), closed("too-many-sockets"));
    for mut host in hosts.drain(100..) {
        host.act(json!("leave")).await;
        assert_eq!(last_word(&mut host).await, closed("no-seat"));
    }
    let more_rooms = join_all((200..210).map(|room| server.enter("open", room, 0, SCHOOL))).await;
    assert!(
        more_rooms
            .into_iter()
            .any(|it| it.err() == closed("too-many-rooms"))
    );
    assert!(server.enter("join", 0, 1, SCHOOL).await.is_ok());
}

#[tokio::test]
async fn a_flood_a_huge_message_or_a_fifth_tab_costs_one_socket_and_no_more() {
    let server = Server::start(&[]);
    let ([mut flood, mut first_tab], mut neighbours) =
        (server.dealt(0, SCHOOL).await, server.dealt(1, SCHOOL).await);
    for _ in 0..500 {
        flood.send(json!("ping")).await;
    }
    assert_eq!(last_word(&mut flood).await, closed("too-fast"));

    let mut huge = server.enter("return", 0, 0, SCHOOL).await.unwrap();
    huge.send("x".repeat(64 * 1024).into()).await;
    assert_eq!(last_word(&mut huge).await, closed("unreadable"));

    let _tabs = join_all((0..4).map(|_| server.enter("return", 0, 1, SCHOOL))).await;
    assert_eq!(last_word(&mut first_tab).await, closed("too-many-tabs"));
    step(&mut neighbours).await.unwrap();
}

#[tokio::test]
async fn a_client_that_answers_no_ping_is_dropped_and_the_others_are_told() {
    let server = Server::start(&[]);
    let [mut host, _deaf] = server.dealt(0, SCHOOL).await;
    host.act(json!({"react": "hello"})).await;
    host.until(|room| room["players"][0]["reaction"] == "hello")
        .await
        .unwrap();
    host.until(|room| room["players"][1]["presence"] == "away")
        .await
        .unwrap();
}
