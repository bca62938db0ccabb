//! The server as a process: its log, its messages to the operator, its limits and its stop signal.

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};

use super::limits;

/// Logs to standard error. A line that cannot be written is dropped, so a full disk stops nothing.
pub fn start_log() {
    let log = tracing_subscriber::fmt().with_writer(io::stderr);
    log.with_target(false).log_internal_errors(false).init();
}

/// Prints where the site is. `println!` would panic on a full disk.
pub fn announce(address: SocketAddr) {
    let (ip, port) = (address.ip(), address.port());
    let mut lines = vec![match ip == Ipv4Addr::LOCALHOST || ip.is_unspecified() {
        true => format!("Sleuth is at http://localhost:{port}/ (Ctrl+C stops it)"),
        false => format!("Sleuth is at http://{address}/ (Ctrl+C stops it)"),
    }];
    if ip.is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let reachable = interfaces.filter(|it| !it.is_loopback() && !it.is_link_local());
        for own in reachable
            .map(|it| it.ip())
            .filter(|it| it.is_ipv4() || ip.is_ipv6())
        {
            let address = SocketAddr::new(own, port);
            lines.push(format!("Other devices reach it at http://{address}/"));
        }
        lines.push("Links that you share work for others only if you do not use localhost.".into());
    }
    _ = writeln!(io::stdout(), "{}", lines.join("\n"));
}

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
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
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

/// Raises the limit on open files, which is only 1,024 by default on many systems.
pub fn raise_file_limit() {
    // A connection that is not a socket may have one of the site's files open too.
    let wanted = (2 * limits::CONNECTIONS.all - limits::SOCKETS.all) as u64 + 100;
    if let Ok(files) = rlimit::increase_nofile_limit(wanted)
        && files < wanted
    {
        tracing::warn!("This system allows {files} open files, so no more connections than that.");
    }
}
