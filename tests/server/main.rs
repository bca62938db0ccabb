//! `sleuth-server`, run as a program on loopback.

mod harness;
mod http;
mod limits;
mod rooms;
