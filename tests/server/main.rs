//! `sleuth-server`, run as a program on loopback.

mod harness;
mod http;
mod limits;
#[cfg(unix)]
mod process;
mod rooms;
