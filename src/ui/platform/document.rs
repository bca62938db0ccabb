//! The document's title, theme, shape, pictures and visibility.

use std::cell::{Cell, RefCell};

use gloo::utils::{document, document_element, window};
use web_sys::HtmlImageElement;

use super::{IN_BROWSER, address, find, focus};

thread_local! {
    /// Whether a page has been shown, so that the next one is a change of page.
    static HAS_SHOWN_PAGE: Cell<bool> = const { Cell::new(false) };
    /// The path that Back or Forward has just gone to.
    static RETURNED_TO: Cell<Option<String>> = const { Cell::new(None) };
    /// The page's own title, and the alert that is shown in its place.
    static TITLES: RefCell<(String, Option<String>)> = RefCell::default();
}

pub fn is_hidden() -> bool {
    IN_BROWSER && document().hidden()
}

/// Whether the player is in another tab or another window.
pub fn is_unattended() -> bool {
    is_hidden() || document().has_focus() == Ok(false)
}

/// Shows an alert in the tab's title and icon, or puts the page's own back.
pub fn set_alert(alert: Option<String>) {
    let icon = match alert {
        Some(_) => "icons/your-turn.svg",
        None => "icons/favicon.svg",
    };
    _ = find("link[rel=icon]").map(|it| it.set_attribute("href", &address::asset(icon)));
    TITLES.with_borrow_mut(|titles| titles.1 = alert);
    show_title();
}

fn show_title() {
    TITLES.with_borrow(|(own, alert)| document().set_title(alert.as_ref().unwrap_or(own)));
}

/// Whether the window is taller than it is wide.
pub fn is_portrait() -> bool {
    let root = document_element();
    root.client_height() > root.client_width()
}

pub fn set_theme(name: &str) {
    _ = document_element().set_attribute("data-theme", name);
}

/// The browser keeps the picture ready for as long as this element lives.
pub fn preload(address: &str) -> Option<HtmlImageElement> {
    let picture = HtmlImageElement::new().ok()?;
    picture.set_src(address);
    Some(picture)
}

pub fn print() {
    _ = window().print();
}

/// Sets the title, the scroll position and the focus, as a page load would. `section` is the id of
/// the element to show. Without it, the URL's fragment is used.
pub fn show_page(title: &str, section: Option<&str>) {
    TITLES.with_borrow_mut(|titles| title.clone_into(&mut titles.0));
    show_title();
    let is_first_page = !HAS_SHOWN_PAGE.replace(true);
    let is_return = RETURNED_TO.take() == Some(address::path());
    if let Some(section) = find(&section.map_or_else(address::fragment, |id| format!("#{id}"))) {
        section.scroll_into_view();
        _ = section.focus();
    } else if is_return {
        // The browser restores the scroll position itself.
        focus::move_without_scrolling(focus::START);
    } else if !is_first_page {
        go_to_top();
    }
}

/// Puts the scroll position and the focus at the start of the page.
pub fn go_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    focus::move_to(focus::START);
}

/// Scrolls the first matching element to the bottom of the window.
pub fn scroll_to(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_bool(false);
    }
}

pub fn note_back_or_forward() {
    RETURNED_TO.set(Some(address::path()));
}
