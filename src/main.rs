//! The whole site, as one bundle.

fn main() {
    if cfg!(target_arch = "wasm32") {
        sleuth::site::mount();
    } else {
        eprintln!("Sleuth is played in a browser. Start it with scripts/serve.");
    }
}
