//! The document around the app: its title, theme and focus, and its dealings with `web/boot.js`.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::{body, document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::IN_BROWSER;
use crate::profile::Theme;

/// Stands for the release's id in a pre-rendered page, until the id is known.
pub const RELEASE_MARK: &str = "@release@";

thread_local! {
    /// Whether a page has been shown, so that the next one is a change of page.
    static ARRIVED: Cell<bool> = const { Cell::new(false) };
}

fn find(selector: &str) -> Option<HtmlElement> {
    document()
        .query_selector(selector)
        .ok()?
        .map(JsCast::unchecked_into)
}

fn signal(name: &str) {
    _ = Event::new(name).map(|event| window().dispatch_event(&event));
}

/// Clears away the pre-rendered page or the starter bundle, and returns an empty root.
pub fn take_over() -> Element {
    signal("sleuth:take-over");
    while let Some(style) = find("style[data-style]") {
        style.remove();
    }
    let root = document()
        .create_element("div")
        .unwrap_or_else(|_| body().into());
    root.set_id("app");
    _ = root.set_attribute("data-running", "");
    if let Some(old) = find("#app") {
        ARRIVED.set(old.has_attribute("data-running"));
        _ = old.replace_with_with_node_1(&root);
    }
    root
}

pub fn on_take_over(retire: impl FnOnce() + 'static) {
    EventListener::once(&window(), "sleuth:take-over", move |_| retire()).forget();
}

pub fn announce_ready() {
    signal("sleuth:ready");
}

pub fn ask_for_whole_site() {
    signal("sleuth:more");
}

pub fn embedded_deck() -> String {
    find("#deck")
        .and_then(|script| script.text_content())
        .unwrap_or_default()
}

/// The address of a file in `static/`, tied to this release so that no cache serves another's.
pub fn asset(path: &str) -> String {
    thread_local! {
        static RELEASE: String = match IN_BROWSER {
            true => find("meta[name=release]").and_then(|it| it.get_attribute("content")).unwrap_or_default(),
            false => RELEASE_MARK.to_owned(),
        };
    }
    RELEASE.with(|release| format!("{path}?v={release}"))
}

/// The full address of a path in the site, for sharing.
pub fn absolute(path: &str) -> String {
    let root = document().base_uri().ok().flatten().unwrap_or_default();
    format!("{}{path}", root.trim_end_matches('/'))
}

pub fn is_hidden() -> bool {
    IN_BROWSER && document().hidden()
}

pub fn set_theme(theme: Theme) {
    let name = match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    _ = document_element().set_attribute("data-theme", name);
}

/// Does what the browser would for a new page: the title, the scroll and the focus.
pub fn arrive(title: &str) {
    document().set_title(title);
    if ARRIVED.replace(true) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus("h1");
    }
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        _ = element.focus();
    }
}

/// Moves the focus here if the control that had it has been disabled or removed.
pub fn rescue_focus(selector: &str) {
    follow_focus("body, :disabled", selector);
}

/// Moves the focus to `to` if it is on something that matches `from`.
pub fn follow_focus(from: &str, to: &str) {
    if document()
        .active_element()
        .is_none_or(|active| active.matches(from) == Ok(true))
    {
        focus(to);
    }
}

fn aims_at(event: &Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

pub fn is_typing(event: &Event) -> bool {
    aims_at(event, "input:not([type=checkbox]), textarea")
}

/// The rules refuse a repeated action, but a second click or a held key may land on whatever
/// button has taken the first one's place. Buttons meant for drumming on have `data-rapid`;
/// a third click counts again, except inside `data-deliberate`, where a slip is costly.
pub fn ignore_repeats(event: &Event) {
    let held = |key: &KeyboardEvent| key.repeat() && matches!(key.key().as_str(), "Enter" | " ");
    let repeated = match event.dyn_ref::<MouseEvent>() {
        Some(_) if event.type_() != "click" => false,
        Some(click) => match click.detail() {
            ..=1 => false,
            2 => aims_at(event, "button:not([data-rapid])"),
            _ => aims_at(event, "[data-deliberate] button"),
        },
        None => event.dyn_ref().is_some_and(held) && aims_at(event, "button"),
    };
    if repeated {
        event.prevent_default();
        event.stop_propagation();
    }
}

/// Adds a line to the live region, which keeps the last few.
pub fn announce(text: &str) {
    if let (Some(log), Ok(line)) = (find("#announcer"), document().create_element("p")) {
        line.set_text_content(Some(text));
        _ = log.append_child(&line);
        if let Some(oldest) = log
            .first_element_child()
            .filter(|_| log.child_element_count() > 8)
        {
            oldest.remove();
        }
    }
}
