//! Which catalogue files a page needs, and their download.

use std::cell::RefCell;

use super::{CATALOGUE, new_catalogue};
use crate::ui::lazy::NotDownloaded;
use crate::ui::platform::language::{self, Language};
use crate::ui::platform::{IN_BROWSER, boot, release};

/// The features whose messages are downloaded with their pages. `switch.rs` says which.
const LAZY: [&str; 19] = [
    "cases", "crimes", "daily", "deck", "guide", "import", "mystery", "online", "plain", "print",
    "qwetht", "records", "scenes", "scores", "simon", "smoothie", "suspects", "wits", "workshop",
];
/// The download that has every other feature.
const START: &str = "start";

thread_local! {
    /// The lazy features that the catalogue has.
    static LOADED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Each deck on the shelf is a feature too, such as `shelf-dinosaurs`.
fn is_lazy(feature: &str) -> bool {
    LAZY.contains(&feature) || feature.starts_with("shelf-")
}

/// The download that has this feature's messages, unless only the pre-renderer needs them.
#[cfg(feature = "prerender")]
pub fn download_of(feature: &str) -> Option<&str> {
    match feature {
        "language" | "loader" | "previews" => None,
        _ if is_lazy(feature) => Some(feature),
        _ => Some(START),
    }
}

/// Starts with the words that `boot.js` has fetched.
pub fn start() {
    use_sources(&language::of_page(), vec![boot::site_words()]);
}

pub fn has(features: &[&str]) -> bool {
    !IN_BROWSER
        || LOADED.with_borrow(|loaded| features.iter().all(|it| loaded.iter().any(|own| own == it)))
}

/// Adds these features' messages to the catalogue.
pub async fn load(features: &[&str]) -> Result<(), NotDownloaded> {
    debug_assert!(features.iter().all(|it| is_lazy(it)));
    // The language may change while they are on their way.
    while !has(features) {
        let (tag, mut missing) = (super::language(), features.to_vec());
        missing.retain(|it| !has(&[it]));
        let sources = fetch(&tag, &missing).await?;
        for (feature, source) in missing.into_iter().zip(sources) {
            // Another page may have asked for the same feature at the same time.
            if tag == super::language() && !has(&[feature]) {
                CATALOGUE.with_borrow_mut(|it| it.add(source));
                LOADED.with_borrow_mut(|it| it.push(feature.into()));
            }
        }
    }
    Ok(())
}

/// All that has been loaded so far, in another language.
#[derive(Clone, PartialEq, Eq)]
pub struct Translation {
    language: Language,
    features: Vec<String>,
    sources: Vec<String>,
}

impl Translation {
    pub async fn download(language: Language) -> Result<Self, NotDownloaded> {
        let features = LOADED.with_borrow(Clone::clone);
        let names: Vec<&str> = features.iter().map(String::as_str).chain([START]).collect();
        let sources = fetch(&language.tag, &names).await?;
        Ok(Self {
            language,
            features,
            sources,
        })
    }

    /// Makes this the page's language.
    pub fn apply(self) {
        use_sources(&self.language.tag, self.sources);
        LOADED.set(self.features);
        language::set(&self.language);
    }
}

/// Replaces the catalogue with one that has these Fluent sources.
pub fn use_sources(tag: &str, sources: Vec<String>) {
    let mut catalogue = new_catalogue(tag);
    sources.into_iter().for_each(|source| catalogue.add(source));
    CATALOGUE.set(catalogue);
}

async fn fetch(tag: &str, names: &[&str]) -> Result<Vec<String>, NotDownloaded> {
    let requests: Vec<_> = names
        .iter()
        .map(|name| release::fetch(&format!("locales/{tag}/{name}.txt")))
        .collect();
    let mut sources = Vec::new();
    for request in requests {
        sources.push(request.await.ok_or(NotDownloaded)?);
    }
    Ok(sources)
}
