//! Fills Trunk's `index.html` in with one page.

use sleuth::site::Page;

use crate::{Result, files};

/// Fonts that only some pages use, and so only those pages preload.
const GAME_FONTS: [(&str, &str); 2] = [
    ("Sleuth Console", "orbitron-700"),
    ("Comic Neue", "comic-neue-700"),
];

pub struct Template {
    pub html: String,
    /// The tag that names the starter bundle.
    pub starter: String,
    pub deck: String,
    /// A path such as `/sleuth/`, or a whole address.
    pub public_url: String,
    pub release: String,
}

impl Template {
    pub fn fill(&self, page: &Page) -> Result<String> {
        let mut html = self.html.clone();
        for ending in [".woff2\"", ".svg\"", ".png\"", ".webmanifest\""] {
            html = html.replace(
                ending,
                &ending.replace('"', &format!("?v={}\"", self.release)),
            );
        }
        let mut html = compact(&html);
        let policy = policy(&html);
        let base = between(&html, "<base", ">")?.to_owned();
        swap(
            &mut html,
            &format!("<base{base}>"),
            &format!("{policy}{}", self.base(page)),
        )?;
        swap(&mut html, "<title>Sleuth</title>", &self.tags(page))?;

        let mut head = format!("<style data-style>{}</style>", compact(&page.css));
        for (family, file) in GAME_FONTS {
            if page.css.contains(family) {
                head += &format!(
                    "<link rel=\"preload\" href=\"fonts/{file}.woff2?v={}\" as=\"font\" crossorigin>",
                    self.release
                );
            }
        }
        let mut body = format!("<div id=\"app\">{}</div>", page.html);
        if page.in_starter {
            head += &self.starter;
            // With no `<` in it, no text in the deck can close the element.
            let deck = self.deck.replace('<', "\\u003c");
            body += &format!("<script type=\"application/json\" id=\"deck\">{deck}</script>");
        }
        swap(&mut html, "</head>", &(head + "</head>"))?;
        swap(&mut html, "<div id=\"app\"></div>", &body)?;
        Ok(html)
    }

    /// A page finds the root from its own depth. The 404 page may be served at any depth, so it
    /// alone needs to be told.
    fn base(&self, page: &Page) -> String {
        let Some(folder) = &page.folder else {
            let host = self.public_url.split_once("://").map(|(_, rest)| rest);
            let path = host.and_then(|rest| rest.find('/').map(|at| &rest[at..]));
            return format!(
                "<base href=\"{}\">",
                escape(path.unwrap_or(&self.public_url))
            );
        };
        let depth = folder.split_terminator('/').count();
        format!(
            "<base href=\"./{}\" data-depth=\"{depth}\">",
            "../".repeat(depth)
        )
    }

    fn tags(&self, page: &Page) -> String {
        let (title, description) = (escape(&page.title), escape(&page.description));
        let (root, release) = (escape(&self.public_url), &self.release);
        format!(
            "<title>{title}</title>\
             <meta name=\"description\" content=\"{description}\">\
             <meta property=\"og:type\" content=\"website\">\
             <meta property=\"og:title\" content=\"{title}\">\
             <meta property=\"og:description\" content=\"{description}\">\
             <meta property=\"og:image\" content=\"{root}brand/preview.png\">\
             <meta name=\"twitter:card\" content=\"summary_large_image\">\
             <meta name=\"release\" content=\"{release}\">"
        )
    }
}

/// No third party, and no inline script but the page's own. stylist has no nonce, so inline
/// styles are allowed.
fn policy(html: &str) -> String {
    let scripts = html
        .split("<script>")
        .skip(1)
        .filter_map(|rest| rest.split("</script>").next());
    let hashes: Vec<String> = scripts
        .map(|it| format!("'{}'", files::integrity(it.as_bytes())))
        .collect();
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
         script-src 'self' 'wasm-unsafe-eval' {}; style-src 'unsafe-inline'; \
         img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'none'\">",
        hashes.join(" ")
    )
}

/// The tag that `Trunk.toml` has Trunk write for a bundle.
pub fn bundle_tag(html: &str) -> Result<String> {
    const START: &str = "<meta name=\"bundle\"";
    Ok(format!("{START}{}>", between(html, START, ">")?))
}

/// Drops indentation and whole-line comments, which gzip cannot.
fn compact(source: &str) -> String {
    let is_comment =
        |line: &str| line.starts_with("//") || (line.starts_with("/*") && line.ends_with("*/"));
    let lines: Vec<&str> = source
        .lines()
        .map(str::trim)
        .filter(|it| !it.is_empty() && !is_comment(it))
        .collect();
    lines.join("\n")
}

fn between<'a>(html: &'a str, start: &str, end: &str) -> Result<&'a str> {
    let found = html
        .split_once(start)
        .and_then(|(_, rest)| rest.split_once(end));
    Ok(found.ok_or(format!("index.html has no {start}"))?.0)
}

fn swap(html: &mut String, old: &str, new: &str) -> Result<()> {
    let at = html.find(old).ok_or(format!("index.html has no {old}"))?;
    html.replace_range(at..at + old.len(), new);
    Ok(())
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}
