//! Everything that the player sees. A press or a timer becomes an action, the store's reducer
//! answers it, components draw the new state, and effects save, announce and sound it.
//!
//! Imports point one way: `app` → pages and games → `components` → `store` → `platform`.

pub mod app;
mod board;
mod components;
mod effects;
mod hooks;
mod narration;
mod online;
mod pages;
pub mod platform;
#[cfg(feature = "prerender")]
pub mod prerender;
mod qwetht;
mod rivals;
mod route;
mod search;
mod sheet_lines;
mod simon;
mod smoothie;
mod store;
mod words;
mod workshop;

/// A component's style sheet, for stylist's `use_style`, by its path under `src/ui`. `build.rs` has
/// checked it. In the sheet, `&` is the component.
macro_rules! sheet {
    ($path:literal) => {{
        const LINES: &str = include_str!(concat!(env!("OUT_DIR"), "/", $path));
        static SHEET: std::sync::LazyLock<stylist::ast::Sheet> =
            std::sync::LazyLock::new(|| $crate::ui::sheet_lines::read(LINES));
        SHEET.clone()
    }};
}
use sheet;
