//! Addresses of the site's files and pages.

use gloo::utils::{document, window};

use super::{IN_BROWSER, find};

/// Stands for the release's id in a pre-rendered page, until the id is known.
pub const RELEASE_MARK: &str = "@release@";

/// The address of a file in `static/`, tied to this release so that no cache serves another's.
pub fn asset(path: &str) -> String {
    thread_local! {
        static RELEASE: String = release().unwrap_or_else(|| RELEASE_MARK.to_owned());
    }
    RELEASE.with(|release| format!("{path}?v={release}"))
}

pub fn release() -> Option<String> {
    let tag = IN_BROWSER.then(|| find("meta[name=release]"))??;
    tag.get_attribute("content")
}

/// The full address of a path in the site, for sharing.
pub fn absolute(path: &str) -> String {
    let root = document().base_uri().ok().flatten().unwrap_or_default();
    format!("{}{path}", root.trim_end_matches('/'))
}

/// The path of the site's root, with no slash at its end.
pub fn root() -> String {
    yew_router::utils::base_url().unwrap_or_default()
}

pub fn reload() {
    _ = window().location().reload();
}

/// Whether the site's address would lead another device to itself.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    matches!(host.as_str(), "localhost" | "127.0.0.1" | "[::1]")
}

/// A page's own file. It is part of every address on a host that serves no folders.
pub const PAGE_FILE: &str = "/index.html";

/// Whether the player arrived by a page's file name, so that the host may need it in every link.
pub fn names_files() -> bool {
    thread_local! {
        static NAMES_FILES: bool = IN_BROWSER && path().ends_with(PAGE_FILE);
    }
    NAMES_FILES.with(|it| *it)
}

/// Adds the file name, if it is needed, to an address that the router has just gone to.
pub fn keep_reloadable() {
    let path = path();
    if names_files() && !path.ends_with(PAGE_FILE) {
        let search = window().location().search().unwrap_or_default() + &fragment();
        replace(&format!(
            "{}{PAGE_FILE}{search}",
            path.trim_end_matches('/')
        ));
    }
}

/// Changes what follows `?` in the address bar.
pub fn replace_search(search: &str) {
    replace(&(path() + search));
}

/// What follows `#` in the address bar, with that sign, or nothing.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// The router's own way panics when the browser refuses, as Safari does if asked too often.
fn replace(address: &str) {
    if let Ok(history) = window().history() {
        let state = history.state().unwrap_or_default();
        _ = history.replace_state_with_url(&state, "", Some(address));
    }
}
