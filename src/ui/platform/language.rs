//! The site's languages, and which one the page is in. `src/web/language.js` chooses the first.

use gloo::utils::document_element;
use serde::Deserialize;

use super::{IN_BROWSER, boot, intl, meta};

/// What a language's `language.ftl` says of it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Language {
    /// The name of its folder.
    pub tag: String,
    pub name: String,
    /// For `<html lang>` and `Intl`.
    pub locale: String,
    pub direction: String,
}

pub fn all() -> Vec<Language> {
    let all = meta("languages").and_then(|json| serde_json::from_str(&json).ok());
    all.unwrap_or_default()
}

/// The tag of the page's language.
pub fn of_page() -> String {
    document_element()
        .get_attribute("data-language")
        .unwrap_or_default()
}

pub fn set(language: &Language) {
    _ = document_element().set_attribute("data-language", &language.tag);
    intl::set_locale(&language.locale, &language.direction);
    boot::signal("sleuth:language");
}

/// The page's language, if the first address asked for it with `lang=`.
pub fn asked() -> Option<String> {
    (IN_BROWSER && document_element().has_attribute("data-language-asked")).then(of_page)
}
