//! What is done once to Trunk's `index.html`, for every page.

use html_escape::encode_single_quoted_attribute;
use lol_html::errors::RewritingError;
use lol_html::html_content::ContentType;
use lol_html::{RewriteStrSettings, element, rewrite_str, text};

use crate::compact::compact;
use crate::{files, head};

/// Compacts the page, ties its files to this release and gives it a content security policy.
/// `rooms` is the address of a server elsewhere, or empty. `languages` lists them, as JSON.
/// `contents` is more tags for the head.
pub fn prepare(
    html: &str,
    release: &str,
    rooms: &str,
    languages: &str,
    contents: &str,
) -> Result<String, RewritingError> {
    let mut html = compact(html);
    // The inline CSS also has file URLs.
    for kind in [".woff2", ".svg"] {
        html = html.replace(&format!("{kind}\")"), &format!("{kind}?v={release}\")"));
    }
    let sockets = (!rooms.is_empty()).then(|| socket_address(rooms));
    let rooms = sockets.as_ref().map(|it| head::meta("name", "rooms", it));
    let tags = [
        policy(&html, sockets.as_deref())?,
        head::meta("name", "release", release),
        contents.to_owned(),
        // The attribute uses single quotes, so the JSON's double quotes need no escaping.
        format!(
            "<meta name=languages content='{}'>",
            encode_single_quoted_attribute(languages)
        ),
        rooms.unwrap_or_default(),
    ];
    let settings = RewriteStrSettings::new()
        .append_element_content_handler(element!("link[href]", |link| {
            let href = link.get_attribute("href").unwrap_or_default();
            Ok(link.set_attribute("href", &format!("{href}?v={release}"))?)
        }))
        .append_element_content_handler(element!("base", |base| {
            base.before(&tags.concat(), ContentType::Html);
            Ok(())
        }));
    rewrite_str(&html, settings)
}

fn socket_address(server: &str) -> String {
    let server = server.trim_end_matches('/').replacen("http", "ws", 1);
    server + "/rooms"
}

/// No third party but the rooms' server, and no inline script but the page's own. stylist has no
/// nonce, so inline styles are allowed.
fn policy(html: &str, sockets: Option<&str>) -> Result<String, RewritingError> {
    // `trunk serve` fills this in as it serves its reloading script, so no hash could match.
    if html.contains("__TRUNK_ADDRESS__") {
        return Ok(String::new());
    }
    let (mut hashes, mut script) = (Vec::new(), String::new());
    let settings =
        RewriteStrSettings::new().append_element_content_handler(text!("script", |part| {
            script += part.as_str();
            if part.last_in_text_node() {
                hashes.push(format!("'{}'", files::integrity(script.as_bytes())));
                script.clear();
            }
            Ok(())
        }));
    rewrite_str(html, settings)?;
    let connect = sockets.map(|it| format!("; connect-src 'self' {it}"));
    Ok(format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
         script-src 'self' 'wasm-unsafe-eval' {}; style-src 'unsafe-inline'; \
         img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; form-action 'none'{}\">",
        hashes.join(" "),
        connect.unwrap_or_default()
    ))
}
