//! Addresses of the site's files and pages.

use gloo::utils::{document, window};
use yew_router::history::{BrowserHistory, History};

use super::IN_BROWSER;

/// A placeholder for the release's id in a pre-rendered page, until the id is known.
pub const RELEASE_MARK: &str = "@release@";

/// The URL of a file in `static/`. It has the release's id, so that no cache serves a stale copy.
pub fn asset(path: &str) -> String {
    thread_local! {
        static RELEASE: String = release().unwrap_or_else(|| RELEASE_MARK.to_owned());
    }
    RELEASE.with(|release| format!("{path}?v={release}"))
}

pub fn release() -> Option<String> {
    super::meta("release")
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

/// Whether the site's host is a loopback address, which other devices cannot reach.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    matches!(host.as_str(), "localhost" | "127.0.0.1" | "[::1]")
}

/// A page's file name. Every URL needs it on a host that does not serve directory indexes.
pub const PAGE_FILE: &str = "/index.html";

/// Whether the first URL ended in `index.html`, in which case the host may need it in every link.
pub fn needs_file_names() -> bool {
    thread_local! {
        static NEEDS_FILE_NAMES: bool = IN_BROWSER && path().ends_with(PAGE_FILE);
    }
    NEEDS_FILE_NAMES.with(|it| *it)
}

/// Adds the file name to the URL after a navigation, if the host needs it.
pub fn keep_reloadable() {
    let path = path();
    if needs_file_names() && !path.ends_with(PAGE_FILE) {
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

/// Takes `lang=` out of the address bar, so that neither a reload nor a copied link repeats it.
pub fn remove_language() {
    let search = window().location().search().unwrap_or_default();
    let (language, others): (Vec<&str>, Vec<&str>) =
        (search.trim_start_matches('?').split(['&', '?']))
            .partition(|it| it.trim_start_matches("amp;").starts_with("lang="));
    if !language.is_empty() {
        let mark = if others.is_empty() { "" } else { "?" };
        replace_search(&format!("{mark}{}{}", others.join("&"), fragment()));
    }
}

/// Tells the router of any changes that were made to the address without it.
pub fn update_router() {
    let search = window().location().search().unwrap_or_default();
    BrowserHistory::new().replace(path() + &search + &fragment());
}

/// The URL's fragment with its `#`, or an empty string.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// Replaces the URL. The router panics if the browser refuses, as Safari does after many calls.
fn replace(address: &str) {
    if let Ok(history) = window().history() {
        let state = history.state().unwrap_or_default();
        _ = history.replace_state_with_url(&state, "", Some(address));
    }
}
