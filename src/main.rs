//! Sleuth's own pages, as one bundle. The site's other bundles are in `bin/apps`.

fn main() {
    if cfg!(target_arch = "wasm32") {
        sleuth::site::mount_sleuth();
    } else {
        eprintln!("Sleuth is played in a browser. Start it with scripts/serve.");
    }
}
