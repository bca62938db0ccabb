//! Accepts connections. `axum::serve` would neither count them nor time them out.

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

use super::limiter::{Permit, Resource};
use super::{App, http, limits};

const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\nretry-after: 10\r\n\
    content-length: 21\r\n\r\nToo many connections.";
/// The maximum size of a request's head, in bytes.
const MAX_HEAD: usize = 32 * 1024;

/// The state of one open connection, which lasts through an upgrade from HTTP to WebSocket.
pub struct Peer {
    pub address: IpAddr,
    /// Changes when the server starts to shut down.
    pub stopping: watch::Receiver<()>,
    _permit: Permit,
}

pub async fn accept(listener: TcpListener, app: &Arc<App>, stopping: watch::Receiver<()>) {
    let (router, mut pruning) = (http::router(app.clone()), interval(Duration::from_secs(60)));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = pruning.tick() => {
                app.limiter.prune(Instant::now());
                continue;
            }
        };
        let Ok((stream, from)) = accepted else {
            // Probably out of file descriptors, so an immediate retry would fail too.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (address, stopping) = (from.ip(), stopping.clone());
        match app.limiter.admit(
            Resource::Connection,
            (!app.options.behind_proxy).then_some(address),
        ) {
            Ok(_permit) => {
                _ = tokio::spawn(serve(
                    stream,
                    router.clone(),
                    Peer {
                        address,
                        stopping,
                        _permit,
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
        .header_read_timeout(limits::CLIENT_TIMEOUT)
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

/// Raises the limit on open files, which is only 1,024 by default on many systems.
pub fn raise_file_limit() {
    let wanted = limits::CONNECTIONS.all as u64 + 100;
    if let Ok(files) = rlimit::increase_nofile_limit(wanted)
        && files < wanted
    {
        eprintln!("This system allows {files} open files, so no more connections than that.");
    }
}
