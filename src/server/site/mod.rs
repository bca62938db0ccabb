//! The built site. It is read into memory at startup, so a request never reads from the disk, and a
//! new build cannot mix with the old one.

mod file;

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use percent_encoding::percent_decode_str;

use crate::deck::{self, Deck};
use file::File;

const CACHE_FOREVER: &str = "public, max-age=31536000, immutable";
const REVALIDATE: &str = "no-cache";

pub struct Site {
    /// Keyed by URL path, including the leading slash.
    files: HashMap<String, File>,
    pub release: String,
}

impl Site {
    pub fn load(folder: &Path) -> Result<Self, String> {
        let unreadable = |cause| {
            format!(
                "Cannot read a site in {} ({cause}). scripts/build makes one.",
                folder.display()
            )
        };
        let home = fs::read_to_string(folder.join("index.html")).map_err(unreadable)?;
        let release = home.split(r#"<meta name="release" content=""#).nth(1);
        let release = release
            .and_then(|it| it.split('"').next())
            .unwrap_or_default();
        let mut site = Self {
            files: HashMap::new(),
            release: release.to_owned(),
        };
        site.add_folder(folder, "").map_err(unreadable)?;
        Ok(site)
    }

    fn add_folder(&mut self, folder: &Path, under: &str) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let (path, kind) = (format!("{under}/{name}"), entry.file_type()?);
            if name.starts_with('.') {
                continue;
            } else if kind.is_dir() {
                self.add_folder(&entry.path(), &path)?;
            } else if kind.is_file() {
                let bytes = match name.ends_with(".html") {
                    true => self
                        .with_rooms(fs::read_to_string(entry.path())?)
                        .into_bytes(),
                    false => fs::read(entry.path())?,
                };
                self.files.insert(path, File::new(&name, bytes));
            }
        }
        Ok(())
    }

    /// Adds the tag that enables online play. On a static host, pages lack it and stay offline.
    fn with_rooms(&self, page: String) -> String {
        const TAG: &str = r#"<meta name="rooms""#;
        if page.contains(TAG) {
            return page;
        }
        let tag = format!(r#"{TAG} content="./rooms?release={}">"#, self.release);
        page.replacen("</head>", &(tag + "</head>"), 1)
    }

    /// The site's own deck, without biographies and creators.
    pub fn deck(&self) -> Result<Deck, String> {
        let file = self.files.get("/detectives.json");
        let deck = file.and_then(|it| deck::read(it.bytes()).ok()?.into_deck().ok());
        let broken = "The site's detectives.json is missing or broken. `deck check` says why.";
        Ok(deck.ok_or(broken)?.without_prose())
    }

    pub async fn respond(&self, uri: &Uri, headers: &HeaderMap) -> Response {
        let path = percent_decode_str(uri.path()).decode_utf8_lossy();
        let index = if path.ends_with('/') {
            "index.html"
        } else {
            ""
        };
        if let Some(file) = self.files.get(&format!("{path}{index}")) {
            return file.respond(headers, self.caching(uri)).await;
        }
        if self.files.contains_key(&format!("{path}/index.html")) {
            // A relative redirect works behind a proxy that serves the site under a path.
            let folder = uri.path().rsplit('/').next().unwrap_or_default();
            let query = uri.query().map(|it| format!("?{it}")).unwrap_or_default();
            return Redirect::permanent(&format!("./{folder}/{query}")).into_response();
        }
        match self.files.get("/404.html") {
            Some(page) => {
                (StatusCode::NOT_FOUND, page.send(headers, REVALIDATE).await).into_response()
            }
            None => StatusCode::NOT_FOUND.into_response(),
        }
    }

    /// A file is cached permanently if its URL names the release: in the folder for the app, or in
    /// the query for any other file except a page.
    fn caching(&self, uri: &Uri) -> &'static str {
        let path = uri.path();
        let is_app = path.starts_with(&format!("/app-{}/", self.release));
        let is_page = path.ends_with('/') || path.ends_with(".html");
        let is_current = uri.query().and_then(|it| it.strip_prefix("v=")) == Some(&self.release);
        if is_app || (is_current && !is_page) {
            CACHE_FOREVER
        } else {
            REVALIDATE
        }
    }
}
