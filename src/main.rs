//! The classic game and the pages around it, as one bundle. The others are in `bin/apps`.

fn main() {
    if cfg!(target_arch = "wasm32") {
        sleuth::site::mount_sleuth();
    } else {
        eprintln!("Sleuth is played in a browser. Start it with scripts/serve.");
    }
}
