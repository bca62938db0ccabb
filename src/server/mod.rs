//! The server: the built site over HTTP, and rooms over WebSockets.
//!
//! Each socket is a task, which validates its client's messages. One thread, the [`hub`], owns
//! every [`room`] and the [`database`], so no room has a lock and many moves share one commit.

mod app;
mod database;
mod http;
mod hub;
mod limiter;
mod limits;
mod listener;
mod options;
mod permits;
mod process;
mod room;
mod site;
mod socket;

use std::net::SocketAddr;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::watch;

use app::App;
use database::Database;
use hub::Hub;
use limiter::Limiter;
pub use options::Options;
use permits::Permits;
use site::Site;

/// How long connections have to finish after a stop signal.
const GRACE: Duration = Duration::from_secs(3);

/// Runs the server until it receives a stop signal. If it cannot run, it logs why.
pub async fn serve(options: Options) -> ExitCode {
    process::start_log();
    match run(options).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            tracing::error!("{cause}");
            ExitCode::FAILURE
        }
    }
}

async fn run(options: Options) -> Result<(), String> {
    let site = Site::open(options.site.clone())?;
    let deck = site.deck()?;
    let address = SocketAddr::new(options.host, options.port);
    let cannot_listen = |cause| {
        format!("Cannot listen on {address} ({cause}). Choose another with --port or --host.")
    };
    let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
    if is_inside(&options.data, &options.site) {
        return Err(
            "The --data file is inside the --site, where anyone could fetch it.".to_owned(),
        );
    }
    let database = Database::open(&options.data)?;
    let shutdown =
        process::stop_signal().map_err(|cause| format!("Cannot listen for signals: {cause}"))?;
    process::raise_file_limit();
    process::announce(listener.local_addr().map_err(cannot_listen)?);

    let (hub, commands) = hub::Handle::new();
    let mut rooms = tokio::task::spawn_blocking(move || Hub::new(database, deck).run(&commands));
    let is_behind_proxy = options.behind_proxy.is_some();
    let app = Arc::new(App {
        options,
        site,
        limiter: Limiter::default(),
        sockets: Permits::new(limits::SOCKETS),
        hub,
    });
    let (stop, stopping) = watch::channel(());
    tokio::select! {
        () = listener::accept(listener, http::router(app.clone()), is_behind_proxy, stopping) => {}
        () = app.limiter.keep_pruned() => {}
        () = shutdown => {}
        _ = &mut rooms => return Err("The rooms have stopped. Start the server again.".to_owned()),
    }
    // Every connection holds a receiver, so the channel closes with the last of them.
    stop.send_replace(());
    _ = tokio::time::timeout(GRACE, stop.closed()).await;
    app.hub.stop();
    rooms.await.map_err(|cause| cause.to_string())?;
    tracing::info!("Stopped. Every room is saved.");
    Ok(())
}

/// Whether a file, which need not exist yet, would be inside a folder.
fn is_inside(file: &Path, folder: &Path) -> bool {
    let file = Path::new(".").join(file);
    let nearest = file.ancestors().find_map(|it| it.canonicalize().ok());
    (nearest.zip(folder.canonicalize().ok())).is_some_and(|(file, folder)| file.starts_with(folder))
}
