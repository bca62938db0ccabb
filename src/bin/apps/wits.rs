//! Battle of Wits and the Daily Case, as a bundle of their own.

fn main() {
    sleuth::site::mount_wits();
}
