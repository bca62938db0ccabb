//! The interface to the pre-rendered page, and to `src/web/boot.js`, which loads the wasm.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::{body, document, document_element, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, Response};

use super::{address, clock, find, meta};
use crate::deck::Deck;

thread_local! {
    static EARLY_CHOICE: Cell<Option<String>> = const { Cell::new(None) };
    static OPEN_FOLDS: Cell<Vec<String>> = const { Cell::new(Vec::new()) };
}

/// The name of the game that the pre-rendered landing page showed as chosen.
pub fn take_early_choice() -> Option<String> {
    EARLY_CHOICE.take()
}

/// The ids of the `<details>` that were opened on the pre-rendered page.
pub fn take_open_folds() -> Vec<String> {
    OPEN_FOLDS.take()
}

/// Clears away the pre-rendered page, and returns an empty root in its place.
pub fn clear_page() -> Element {
    let chosen = find("input[name=game]:checked");
    EARLY_CHOICE.set(chosen.and_then(|it| it.get_attribute("value")));
    let mut opened = Vec::new();
    while let Some(fold) = find("details[open]") {
        opened.push(fold.id());
        fold.remove();
    }
    OPEN_FOLDS.set(opened);
    while let Some(style) = find("style[data-style]") {
        style.remove();
    }
    let root = document().create_element("div");
    let root = root.unwrap_or_else(|_| body().into());
    root.set_id("app");
    _ = root.set_attribute("data-running", "");
    if let Some(old) = find("#app") {
        _ = old.replace_with_with_node_1(&root);
    }
    root
}

/// Sends the scripts an event.
pub fn signal(name: &str) {
    _ = Event::new(name).map(|event| window().dispatch_event(&event));
}

/// How many milliseconds ago `src/web/dealing.js` began to deal. Later calls return `None`.
pub fn take_time_spent_dealing() -> Option<u32> {
    const SINCE: &str = "data-dealing-since";
    let since = body().get_attribute(SINCE)?.parse().ok()?;
    _ = body().remove_attribute(SINCE);
    u32::try_from(clock::now().saturating_sub(since)).ok()
}

/// The site's deck, as the pre-renderer parsed it. The deck reader and its Unicode tables are too
/// large to download before the first move.
pub fn site_deck() -> Rc<Deck> {
    let json = window().get("siteDeck").and_then(|json| json.as_string());
    let deck = json.and_then(|json| serde_json::from_str(&json).ok());
    deck.expect("boot.js should have fetched the deck")
}

/// The Fluent source of the messages that every page needs.
pub fn site_words() -> String {
    let source = window().get("siteWords").and_then(|it| it.as_string());
    source.expect("boot.js should have fetched the words")
}

/// The slugs of the written cases, in order.
pub fn case_slugs() -> Vec<String> {
    meta("cases")
        .unwrap_or_default()
        .split_terminator(' ')
        .map(str::to_owned)
        .collect()
}

/// The name and the English title of each deck on the shelf.
pub fn shelf() -> Vec<(String, String)> {
    let entry = |line: &str| line.split_once(' ').map(|it| (it.0.into(), it.1.into()));
    meta("decks")
        .unwrap_or_default()
        .lines()
        .filter_map(entry)
        .collect()
}

/// Has the offline worker keep this deck from the shelf, with all its pictures.
pub fn keep_offline(deck: &str) {
    _ = document_element().set_attribute("data-deck", deck);
    signal("sleuth:deck");
}

/// Whether the host has replaced this release, and so no longer has its lazy parts.
pub async fn is_release_gone() -> bool {
    let release = address::release().unwrap_or_default();
    // The query bypasses every cache.
    let script = format!("app-{release}/sleuth.js?at={}", clock::now());
    let response = JsFuture::from(window().fetch_with_str(&script)).await;
    // A storage bucket returns 403 for a missing file.
    response.is_ok_and(|it| matches!(it.unchecked_into::<Response>().status(), 403 | 404))
}
