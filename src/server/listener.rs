//! Accepts connections. `axum::serve` would neither count them nor time them out.

use std::io::Write;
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
use tokio::time::{sleep, timeout};

use super::limits;
use super::permits::{Permit, Permits};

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

pub async fn accept(
    listener: TcpListener,
    router: Router,
    is_behind_proxy: bool,
    stopping: watch::Receiver<()>,
) {
    let connections = Permits::new(limits::CONNECTIONS);
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // Probably out of file descriptors, so an immediate retry would fail too.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(_permit) = connections.take((!is_behind_proxy).then(|| from.ip().into())) else {
            _ = stream.into_std().map(|mut it| it.write(BUSY));
            continue;
        };
        let peer = Peer {
            address: from.ip(),
            stopping: stopping.clone(),
            _permit,
        };
        tokio::spawn(serve(stream, router.clone(), peer));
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
