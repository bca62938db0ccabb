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

fn release() -> Option<String> {
    let tag = IN_BROWSER.then(|| find("meta[name=release]"))??;
    tag.get_attribute("content")
}

/// The full address of a path in the site, for sharing.
pub fn absolute(path: &str) -> String {
    let root = document().base_uri().ok().flatten().unwrap_or_default();
    format!("{}{path}", root.trim_end_matches('/'))
}

/// Loads another of the site's apps, as a link to it would.
pub fn leave_for(href: &str) {
    _ = window().location().assign(href);
}
