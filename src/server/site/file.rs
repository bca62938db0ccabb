use std::io::Read;

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use tokio::sync::OnceCell;

use crate::deck::digest;

/// One of the site's files. Each compressed form is made the first time that it is wanted.
pub struct File {
    bytes: Bytes,
    kind: String,
    tag: String,
    compressed: [OnceCell<Bytes>; 2],
}

#[derive(Clone, Copy)]
enum Encoding {
    Brotli,
    Gzip,
}

impl File {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        let charset = if kind.type_() == "text" {
            "; charset=utf-8"
        } else {
            ""
        };
        Self {
            kind: format!("{kind}{charset}"),
            // A weak ETag, since every encoding of the file shares it.
            tag: format!("W/\"{}\"", digest(&bytes)),
            bytes: bytes.into(),
            compressed: Default::default(),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Responds with the file, or with 304 if the client's ETag matches.
    pub async fn respond(&self, request: &HeaderMap, caching: &str) -> Response {
        if list(request, header::IF_NONE_MATCH).any(|tag| tag == self.tag) {
            return (StatusCode::NOT_MODIFIED, self.cache_headers(caching)).into_response();
        }
        self.send(request, caching).await
    }

    pub async fn send(&self, request: &HeaderMap, caching: &str) -> Response {
        let encoding = Encoding::accepted(request).filter(|_| self.can_shrink());
        let body = match encoding {
            Some(encoding) => self.compressed(encoding).await,
            None => self.bytes.clone(),
        };
        let named = AppendHeaders(encoding.map(|it| (header::CONTENT_ENCODING, it.name())));
        let kind = [(header::CONTENT_TYPE, self.kind.as_str())];
        (self.cache_headers(caching), kind, named, body).into_response()
    }

    fn cache_headers<'a>(&'a self, caching: &'a str) -> [(header::HeaderName, &'a str); 3] {
        [
            (header::CACHE_CONTROL, caching),
            (header::ETAG, &self.tag),
            (header::VARY, "Accept-Encoding"),
        ]
    }

    fn can_shrink(&self) -> bool {
        ["text", "javascript", "json", "svg", "wasm"]
            .iter()
            .any(|it| self.kind.contains(it))
    }

    async fn compressed(&self, encoding: Encoding) -> Bytes {
        let compress = async || {
            let bytes = self.bytes.clone();
            let work = tokio::task::spawn_blocking(move || encoding.compress(&bytes));
            work.await.expect("compressing should not panic")
        };
        self.compressed[encoding as usize]
            .get_or_init(compress)
            .await
            .clone()
    }
}

impl Encoding {
    fn name(self) -> &'static str {
        match self {
            Self::Brotli => "br",
            Self::Gzip => "gzip",
        }
    }

    /// The encoding that compresses best, of those that the client accepts.
    fn accepted(request: &HeaderMap) -> Option<Self> {
        let takes = |encoding: &Self| {
            list(request, header::ACCEPT_ENCODING).any(|offer| {
                let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
                let weight = weight
                    .trim()
                    .strip_prefix("q=")
                    .and_then(|it| it.parse().ok());
                name.trim() == encoding.name() && weight != Some(0.0)
            })
        };
        [Self::Brotli, Self::Gzip].into_iter().find(takes)
    }

    fn compress(self, bytes: &[u8]) -> Bytes {
        let mut out = Vec::new();
        let done = match self {
            // Above quality 9, the first request for a large file would take seconds.
            Self::Brotli => brotli::CompressorReader::new(bytes, 4096, 9, 22).read_to_end(&mut out),
            Self::Gzip => flate2::read::GzEncoder::new(bytes, flate2::Compression::best())
                .read_to_end(&mut out),
        };
        done.expect("memory should always be readable");
        out.into()
    }
}

/// The items of a comma-separated header.
fn list(headers: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let text = headers.get(name).and_then(|it| it.to_str().ok());
    text.unwrap_or_default().split(',').map(str::trim)
}
