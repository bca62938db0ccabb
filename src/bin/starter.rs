//! Sleuth alone, so that the first move waits for nothing else. It hands over to the whole site
//! when a player asks for any other page.

fn main() {
    sleuth::site::mount_starter();
}
