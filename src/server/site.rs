//! The built site's files. `ServeDir` sends them, and this module adds what is Sleuth's own.

use std::fs;
use std::path::PathBuf;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use tower_http::compression::CompressionLayer;
use tower_http::services::{ServeDir, ServeFile};

use crate::deck::{self, Deck};

const CACHE_FOREVER: &str = "public, max-age=31536000, immutable";
const REVALIDATE: &str = "no-cache";

#[derive(Clone)]
pub struct Site {
    folder: PathBuf,
    /// The release that was in the folder when the server started.
    pub release: String,
}

impl Site {
    pub fn open(folder: PathBuf) -> Result<Self, String> {
        let home = fs::read_to_string(folder.join("index.html")).map_err(|cause| {
            let folder = folder.display();
            format!("Cannot read a site in {folder} ({cause}). scripts/build makes one.")
        })?;
        let release = home.split(r#"<meta name="release" content=""#).nth(1);
        let release = release.and_then(|it| it.split('"').next());
        let release = release.unwrap_or_default().to_owned();
        Ok(Self { folder, release })
    }

    /// The site's own deck, without biographies and creators.
    pub fn deck(&self) -> Result<Deck, String> {
        let file = fs::read(self.folder.join("detectives.json")).ok();
        let deck = file.and_then(|it| deck::read(&it).ok()?.into_deck().ok());
        let broken = "The site's detectives.json is missing or broken. `deck check` says why.";
        Ok(deck.ok_or(broken)?.without_prose())
    }

    pub fn router(&self) -> Router {
        let files = ServeDir::new(&self.folder)
            .precompressed_br()
            .precompressed_gzip()
            .not_found_service(ServeFile::new(self.folder.join("404.html")));
        Router::new()
            .fallback_service(files)
            .layer(middleware::from_fn_with_state(self.clone(), finish))
            // For the pages, which the build cannot compress before they have their tag.
            .layer(CompressionLayer::new())
    }

    /// Adds the tag that enables online play. On a static host, pages lack it and stay offline.
    /// The file's `ETag` and date are dropped, because the tag can change while they do not.
    async fn with_rooms(&self, status: StatusCode, page: Body) -> Response {
        const TAG: &str = r#"<meta name="rooms""#;
        let Ok(page) = to_bytes(page, usize::MAX).await else {
            return StatusCode::INTERNAL_SERVER_ERROR.into_response();
        };
        let mut page = String::from_utf8_lossy(&page).into_owned();
        if !page.contains(TAG) {
            let tag = format!(r#"{TAG} content="./rooms?release={}">"#, self.release);
            page = page.replacen("</head>", &(tag + "</head>"), 1);
        }
        (status, Html(page)).into_response()
    }

    /// Whether the URL names the release: in the folder for the app, or in the query.
    fn is_versioned(&self, uri: &Uri) -> bool {
        uri.path().starts_with(&format!("/app-{}/", self.release))
            || uri.query().and_then(|it| it.strip_prefix("v=")) == Some(&self.release)
    }
}

async fn finish(State(site): State<Site>, mut request: Request, next: Next) -> Response {
    let uri = request.uri().clone();
    if is_hidden(uri.path()) {
        return StatusCode::NOT_FOUND.into_response();
    }
    // A page changes length below, so ask for the whole file. axum drops the body of a HEAD.
    if request.method() == Method::HEAD {
        *request.method_mut() = Method::GET;
    }
    request.headers_mut().remove(header::RANGE);
    let file = next.run(request).await;
    let status = file.status();
    let is_page = (file.headers().get(header::CONTENT_TYPE)).is_some_and(|it| it == "text/html");
    let is_found = status.is_success() || status == StatusCode::NOT_MODIFIED;
    let caching = match is_found && !is_page && site.is_versioned(&uri) {
        true => CACHE_FOREVER,
        false => REVALIDATE,
    };
    let mut response = match status {
        StatusCode::TEMPORARY_REDIRECT => redirect_to_folder(&uri),
        StatusCode::OK | StatusCode::NOT_FOUND if is_page => {
            site.with_rooms(status, file.into_body()).await
        }
        _ => file,
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.remove(header::ACCEPT_RANGES);
    response
}

/// Whether any name in the path starts with a dot, as `.git` does. `ServeDir` would send it.
fn is_hidden(path: &str) -> bool {
    let path = path.to_ascii_lowercase().replace("%2e", ".");
    ["/.", "%2f.", "\\.", "%5c."]
        .iter()
        .any(|it| path.contains(it))
}

/// `ServeDir`'s own redirect is absolute, which fails behind a proxy that adds a path.
fn redirect_to_folder(uri: &Uri) -> Response {
    let folder = uri.path().rsplit('/').next().unwrap_or_default();
    let query = uri.query().map(|it| format!("?{it}")).unwrap_or_default();
    Redirect::permanent(&format!("./{folder}/{query}")).into_response()
}
