use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use crate::harness::{HOME, Server};

/// Sends a GET request. Returns the response's head, in lower case, and its body.
fn get(server: &Server, path: &str, headers: &str) -> (String, Vec<u8>) {
    send(server, &format!("GET {path}"), headers)
}

fn send(server: &Server, request: &str, headers: &str) -> (String, Vec<u8>) {
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    write!(
        stream,
        "{request} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n{headers}\r\n"
    )
    .unwrap();
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    let end = bytes.windows(4).position(|it| it == b"\r\n\r\n").unwrap();
    (
        String::from_utf8_lossy(&bytes[..end + 2]).to_lowercase(),
        bytes[end + 4..].to_vec(),
    )
}

#[test]
fn each_address_gets_its_file_and_the_right_headers() {
    let server = Server::start(&[]);
    for (path, status, header) in [
        ("/", 200, "content-type: text/html; charset=utf-8"),
        ("/?v=r1", 200, "cache-control: no-cache"),
        (
            "/online?room=BCDFGH",
            308,
            "location: ./online/?room=bcdfgh",
        ),
        ("/%6Fnline/", 200, "cache-control: no-cache"),
        ("/app-r1/sleuth.js", 200, "immutable"),
        ("/detectives.json?v=r1", 200, "immutable"),
        ("/detectives.json?v=r0", 200, "cache-control: no-cache"),
        ("/app-r0/sleuth.js", 404, "cache-control: no-cache"),
        ("/nowhere", 404, "text/html"),
        ("/%FF", 404, "text/html"),
        ("/.secret", 404, "content-length: 0"),
        ("/%2Esecret", 404, "content-length: 0"),
        ("/../rooms.sqlite", 404, "content-length: 0"),
        ("/healthz", 200, "no-store"),
    ] {
        let (head, _) = get(&server, path, "");
        assert!(
            head.starts_with(&format!("http/1.1 {status}")),
            "{path}: {head}"
        );
        for header in [header, "nosniff", "frame-ancestors 'none'", "no-referrer"] {
            assert!(head.contains(header), "{path}: {head}");
        }
    }
    let told = HOME.replace(
        "</head>",
        r#"<meta name="rooms" content="./rooms?release=r1"></head>"#,
    );
    assert_eq!(
        get(&server, "/online/", "range: bytes=0-3\r\n").1,
        told.as_bytes()
    );
    let (head, body) = send(&server, "HEAD /online/", "");
    assert!(head.contains(&format!("content-length: {}\r", told.len())) && body.is_empty());
}

#[test]
fn a_file_is_compressed_as_asked_and_not_sent_twice() {
    let server = Server::start(&[]);
    let original = std::fs::read("static/detectives.json").unwrap();
    let mut compress = Command::new(env!("CARGO_BIN_EXE_compress"));
    assert!(
        compress
            .arg(server.folder.path().join("site"))
            .status()
            .unwrap()
            .success()
    );
    for (accepted, chosen) in [
        ("gzip, br", "br"),
        ("br;q=0, gzip;q=0.5", "gzip"),
        ("zstd", ""),
    ] {
        let (head, body) = get(
            &server,
            "/detectives.json",
            &format!("accept-encoding: {accepted}\r\n"),
        );
        let header = |name| {
            head.lines()
                .find_map(|it| it.strip_prefix(name))
                .unwrap_or_default()
        };
        assert_eq!(
            (header("content-encoding: "), header("vary: ")),
            (chosen, "accept-encoding")
        );
        let mut reader: Box<dyn Read> = match chosen {
            "br" => Box::new(brotli::Decompressor::new(&body[..], 4096)),
            "gzip" => Box::new(flate2::read::GzDecoder::new(&body[..])),
            _ => Box::new(&body[..]),
        };
        let mut plain = Vec::new();
        reader.read_to_end(&mut plain).unwrap();
        assert!(plain == original);

        let known = format!(
            "accept-encoding: {accepted}\r\nif-none-match: {}\r\n",
            header("etag: ")
        );
        assert!(
            get(&server, "/detectives.json", &known)
                .0
                .starts_with("http/1.1 304")
        );
    }
}

#[test]
fn a_page_is_compressed_too_and_never_left_with_an_older_tag() {
    let server = Server::start(&[]);
    let (head, _) = get(&server, "/", "accept-encoding: gzip, br\r\n");
    assert!(head.contains("content-encoding: gzip"), "{head}");
    assert!(
        !head.contains("etag") && !head.contains("last-modified"),
        "{head}"
    );
}

#[test]
fn too_many_connections_get_a_plain_answer() {
    let server = Server::start(&[]);
    let connect = |_| TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    let mut idle: Vec<TcpStream> = (0..=512).map(connect).collect();
    let mut answer = String::new();
    idle[512].read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 503") && answer.ends_with("Too many connections."));
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let server = Server::start(&[]);
    let taken = server.port.to_string();
    std::fs::write(server.folder.path().join("notes"), HOME).unwrap();
    for ([site, port, data], cause) in [
        (["nowhere", "0", "other"], "Cannot read a site in nowhere"),
        (["site/online", "0", "other"], "detectives.json is missing"),
        (["site", &taken, "other"], "Choose another with --port"),
        (
            ["site", "0", "rooms.sqlite"],
            "another sleuth-server is using it",
        ),
        (["site", "0", "notes"], "not a database"),
        (
            ["site", "0", "site/new/rooms.sqlite"],
            "anyone could fetch it",
        ),
    ] {
        let output = Command::new(env!("CARGO_BIN_EXE_sleuth-server"))
            .args(["--site", site, "--port", port, "--data", data])
            .current_dir(&server.folder)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(cause), "{said}");
    }
}
