//! Fills the template in with one page.

use std::collections::BTreeMap;

use lol_html::html_content::ContentType;
use lol_html::{RewriteStrSettings, element, rewrite_str};
use sleuth::site::Page;

use crate::{Result, head, template};

/// What every page shares.
pub struct Site {
    pub template: String,
    /// Each binary's name, and what its two files' names start with.
    pub bundles: BTreeMap<String, String>,
    /// A path such as `/sleuth/`, or a whole address.
    pub public_url: String,
    pub release: String,
    /// Where each page lies.
    pub folders: Vec<String>,
}

impl Site {
    pub fn fill(&self, page: &Page) -> Result<String> {
        let head_end = [template::compact(&page.styles), head::bundles(self, page)?];
        let settings = RewriteStrSettings::new()
            .append_element_content_handler(element!("base", |base| {
                base.replace(&head::base(self, page), ContentType::Html);
                Ok(())
            }))
            .append_element_content_handler(element!("title", |title| {
                title.set_inner_content(&page.title, ContentType::Text);
                title.after(&head::previews(self, page), ContentType::Html);
                Ok(())
            }))
            .append_element_content_handler(element!("head", |head| {
                head.append(&head_end.concat(), ContentType::Html);
                Ok(())
            }))
            .append_element_content_handler(element!("#app", |root| {
                root.set_inner_content(&page.html, ContentType::Html);
                Ok(())
            }));
        Ok(rewrite_str(&self.template, settings)?)
    }
}
