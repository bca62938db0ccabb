//! QWETHT, as a bundle of its own.

fn main() {
    sleuth::site::mount_qwetht();
}
