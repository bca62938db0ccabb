//! `sleuth-server`: serves the built site, and the rooms for online play.

use std::process::ExitCode;

use clap::Parser;
use sleuth::site::{Options, serve};

#[tokio::main]
async fn main() -> ExitCode {
    match serve(Options::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("{cause}");
            ExitCode::FAILURE
        }
    }
}
