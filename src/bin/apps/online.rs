//! Online play, as a bundle of its own.

fn main() {
    sleuth::site::mount_online();
}
