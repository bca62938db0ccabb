//! Turns Trunk's output into the finished site: a page for every route, and the offline worker.
//!
//! `scripts/build` runs it as `prerender SITE STARTER PUBLIC_URL`, where `SITE` is Trunk's build
//! of the whole site, changed in place, and `STARTER` is its build of the starter bundle.

mod files;
mod template;

use std::error::Error;
use std::fs;
use std::path::Path;

use sleuth::site::{house_deck_json, pages};
use template::Template;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WORKER: &str = include_str!("../../../web/sw.js");

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [site, starter, public_url] = arguments.as_slice() else {
        return Err("usage: prerender SITE STARTER PUBLIC_URL".into());
    };
    let (site, starter) = (Path::new(site), Path::new(starter));

    let starter_bundle = template::bundle_tag(&fs::read_to_string(starter.join("index.html"))?)?;
    for name in files::under(starter)?
        .iter()
        .filter(|name| name.starts_with("starter"))
    {
        fs::copy(starter.join(name), site.join(name))?;
    }
    let template = Template {
        html: fs::read_to_string(site.join("index.html"))?,
        starter: starter_bundle.replace("\"bundle\"", "\"starter\""),
        deck: house_deck_json()?,
        public_url: public_url.clone(),
        release: files::release_id(site, &[WORKER, public_url])?,
    };

    for page in pages(&template.release)? {
        let file = match &page.folder {
            Some(folder) => site.join(folder).join("index.html"),
            None => site.join("404.html"),
        };
        fs::create_dir_all(file.parent().unwrap_or(site))?;
        fs::write(file, template.fill(&page)?)?;
    }

    let release = serde_json::json!({
        "id": template.release,
        "files": files::for_offline(site, &template.release)?,
    });
    fs::write(
        site.join("sw.js"),
        format!("const release = {release};\n{WORKER}"),
    )?;
    // Otherwise GitHub Pages would run Jekyll over a branch that holds these files.
    Ok(fs::write(site.join(".nojekyll"), "")?)
}
