//! Takes connections. `axum::serve` would neither count them nor time them out.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{Instant, interval, sleep, timeout};

use super::limiter::{Held, Pass};
use super::{App, http, limits};

const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 10\r\n\
    content-length: 21\r\n\r\nToo many connections.";
/// The most that a request's head may take, in bytes.
const MAX_HEAD: usize = 32 * 1024;

/// One connection, for as long as it is open, be it as HTTP or as a socket.
pub struct Peer {
    pub address: IpAddr,
    /// Changes when the server is to stop.
    pub stopping: watch::Receiver<()>,
    _pass: Pass,
}

pub async fn accept(listener: TcpListener, app: &Arc<App>, stopping: watch::Receiver<()>) {
    let (router, mut tidying) = (http::router(app.clone()), interval(Duration::from_secs(60)));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = tidying.tick() => {
                app.limiter.tidy(Instant::now());
                continue;
            }
        };
        let Ok((stream, from)) = accepted else {
            // Out of files, most likely, which trying again at once would not mend.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (address, stopping) = (from.ip(), stopping.clone());
        match app.limiter.admit(
            Held::Connection,
            (!app.options.behind_proxy).then_some(address),
        ) {
            Ok(_pass) => {
                _ = tokio::spawn(serve(
                    stream,
                    router.clone(),
                    Peer {
                        address,
                        stopping,
                        _pass,
                    },
                ))
            }
            Err(_) => {
                _ = stream
                    .into_std()
                    .map(|mut it| std::io::Write::write(&mut it, BUSY))
            }
        }
    }
}

async fn serve(stream: TcpStream, router: Router, peer: Peer) {
    _ = stream.set_nodelay(true);
    let mut stopping = peer.stopping.clone();
    let service = TowerToHyperService::new(router.layer(Extension(Arc::new(peer))));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::PATIENCE)
        .max_buf_size(MAX_HEAD)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => {}
        () = sleep(limits::HTTP_LIFETIME) => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = timeout(2 * limits::HTTP_LIFETIME, connection).await;
}

/// Many systems start a program with room for only 1,024 connections.
pub fn raise_file_limit() {
    let wanted = limits::CONNECTIONS.all as u64 + 100;
    if let Ok(files) = rlimit::increase_nofile_limit(wanted)
        && files < wanted
    {
        eprintln!("This system allows {files} open files, so no more connections than that.");
    }
}
