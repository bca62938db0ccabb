//! The app's only entry point.

fn main() {
    if cfg!(target_arch = "wasm32") {
        sleuth::site::start();
    } else {
        eprintln!("Sleuth is played in a browser. Start it with scripts/serve.");
    }
}
