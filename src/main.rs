//! The whole site, as one bundle.

fn main() {
    sleuth::site::mount();
}
