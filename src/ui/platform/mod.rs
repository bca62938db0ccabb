//! The only code that touches storage, the clock, entropy, audio, files or the page itself.

pub mod audio;
pub mod clock;
pub mod files;
pub mod page;
pub mod share;
mod storage;
pub mod text;

pub use storage::Browser;

/// `false` in the pre-renderer. Whatever a first render calls must check this.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// A fresh seed or id. It has 53 bits, so that JavaScript tools can read a backup exactly.
pub fn random() -> u64 {
    getrandom::u64().map_or_else(|_| clock::now(), |bits| bits >> 11)
}
