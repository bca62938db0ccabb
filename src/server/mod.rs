//! The server: the built site over HTTP, and rooms over WebSockets.
//!
//! Each socket is a task, which validates its client's messages. One thread, the [`hub`], owns
//! every [`room`] and the [`database`], so no room has a lock and many moves share one commit.

mod database;
mod http;
mod hub;
mod limiter;
mod limits;
mod listener;
mod room;
mod site;
mod socket;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::watch;

use database::Database;
use hub::Hub;
use limiter::Limiter;
use site::Site;

/// How long connections have to finish after a stop signal.
const GRACE: Duration = Duration::from_secs(3);

/// Serves Sleuth's built site, and the rooms for online play.
#[derive(clap::Parser)]
#[command(name = "sleuth-server", version)]
pub struct Options {
    /// The built site, such as dist
    #[arg(long, value_name = "DIR")]
    site: PathBuf,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// The SQLite file for the rooms, which is made if need be
    #[arg(long, value_name = "FILE")]
    data: PathBuf,
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// Another site whose pages may use the rooms; it can be given more than once
    #[arg(long = "origin", value_name = "URL", value_parser = http::origin_of)]
    origins: Vec<String>,
    /// Take each player's address from the proxy's X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
}

/// The state that all requests share.
struct App {
    options: Options,
    site: Site,
    limiter: Limiter,
    hub: hub::Handle,
}

/// Runs the server until it receives a stop signal.
///
/// # Errors
///
/// A message for the operator, if the server cannot start or the hub stops.
pub async fn serve(options: Options) -> Result<(), String> {
    let site = Site::load(&options.site)?;
    let deck = site.deck()?;
    let address = SocketAddr::new(options.host, options.port);
    let cannot_listen = |cause| {
        format!("Cannot listen on {address} ({cause}). Choose another with --port or --host.")
    };
    let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
    let database = Database::open(&options.data)?;
    let shutdown = stop_signal().map_err(|cause| format!("Cannot listen for signals: {cause}"))?;
    listener::raise_file_limit();
    announce(listener.local_addr().map_err(cannot_listen)?);

    let (hub, commands) = hub::Handle::new();
    let mut rooms = tokio::task::spawn_blocking(move || Hub::new(database, deck).run(&commands));
    let limiter = Limiter::default();
    let app = Arc::new(App {
        options,
        site,
        limiter,
        hub,
    });
    let (stop, stopping) = watch::channel(());
    tokio::select! {
        () = listener::accept(listener, &app, stopping) => {}
        () = shutdown => {}
        _ = &mut rooms => return Err("The rooms have stopped. Start the server again.".to_owned()),
    }
    // Every connection holds a receiver, so the channel closes with the last of them.
    stop.send_replace(());
    _ = tokio::time::timeout(GRACE, stop.closed()).await;
    app.hub.stop();
    rooms.await.map_err(|cause| cause.to_string())?;
    println!("Stopped. Every room is saved.");
    Ok(())
}

fn announce(address: SocketAddr) {
    let (ip, port) = (address.ip(), address.port());
    match ip == Ipv4Addr::LOCALHOST || ip.is_unspecified() {
        true => println!("Sleuth is at http://localhost:{port}/ (Ctrl+C stops it)"),
        false => println!("Sleuth is at http://{address}/ (Ctrl+C stops it)"),
    }
    if ip.is_unspecified() {
        println!("Other devices reach it by this machine's own address, on port {port}.");
    }
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
