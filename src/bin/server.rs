//! `sleuth-server`: serves the built site, and the rooms for online play.

use std::process::ExitCode;

use clap::Parser;
use sleuth::site::{Options, serve};

#[tokio::main]
async fn main() -> ExitCode {
    serve(Options::parse()).await
}
