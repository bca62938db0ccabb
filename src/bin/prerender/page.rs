//! Fills the template in with one page.

use lol_html::errors::RewritingError;
use lol_html::html_content::ContentType;
use lol_html::{RewriteStrSettings, element, rewrite_str};
use sleuth::site::Page;

use crate::compact::compact;
use crate::head;
use crate::site::Site;

pub fn fill(site: &Site, page: &Page) -> Result<String, RewritingError> {
    let body = without_wasm(&page.html)?;
    let settings = RewriteStrSettings::new()
        .append_element_content_handler(element!("base", |base| {
            base.replace(&head::base(site, page, name(page)), ContentType::Html);
            Ok(())
        }))
        .append_element_content_handler(element!("title", |title| {
            title.set_inner_content(&page.title, ContentType::Text);
            title.after(&head::previews(site, page), ContentType::Html);
            Ok(())
        }))
        .append_element_content_handler(element!("head", |head| {
            head.append(&compact(&page.styles), ContentType::Html);
            Ok(())
        }))
        .append_element_content_handler(element!("#app", |root| {
            root.set_inner_content(&body, ContentType::Html);
            Ok(())
        }));
    rewrite_str(&site.template, settings)
}

/// The page's name among a language's pages.
pub fn name(page: &Page) -> &str {
    match page.folder.as_deref() {
        None => "404",
        Some("") => "index",
        Some(folder) => folder,
    }
}

/// Only what differs from one language to another.
pub fn as_json(page: &Page) -> Result<String, RewritingError> {
    let (html, styles) = (without_wasm(&page.html)?, compact(&page.styles));
    Ok(serde_json::json!({"title": page.title, "html": html, "styles": styles}).to_string())
}

/// Disables the controls until the wasm loads, and makes links relative. The landing page's radios
/// stay enabled, because they need only CSS.
fn without_wasm(html: &str) -> Result<String, RewritingError> {
    const CONTROLS: &str = "button, input:not([name=game]), select, textarea";
    let settings = RewriteStrSettings::new()
        .append_element_content_handler(element!(CONTROLS, |control| {
            Ok(control.set_attribute("disabled", "")?)
        }))
        .append_element_content_handler(element!("a[href^='/']", |link| {
            let href = link.get_attribute("href").unwrap_or_default();
            Ok(link.set_attribute("href", &relative(&href))?)
        }));
    rewrite_str(html, settings)
}

/// A router's address, made relative to the page's `<base>` so that one build works under any path.
/// Its path ends in a slash because each page is a folder, which saves the host a redirect.
fn relative(href: &str) -> String {
    let (path, query) = href.split_at(href.find('?').unwrap_or(href.len()));
    format!(".{}/{query}", path.trim_end_matches('/'))
}
