//! Which pictures a deck may name. None can reach another host, and since pictures are only
//! ever shown in an `<img>`, none can run script.

const EMBEDDED_KINDS: [&str; 5] = ["png", "jpeg", "webp", "gif", "svg+xml"];

/// Whether the picture's bytes are in the string itself.
pub fn is_embedded(image: &str) -> bool {
    image
        .strip_prefix("data:image/")
        .and_then(|rest| rest.split_once(";base64,"))
        .is_some_and(|(kind, data)| {
            let base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
            EMBEDDED_KINDS.contains(&kind) && data.bytes().all(base64)
        })
}

/// Whether the picture is absent, embedded, or a path that stays inside the site.
pub fn is_safe(image: &str) -> bool {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_. ".contains(&byte) || byte > 127;
    let inside =
        |part: &str| !part.is_empty() && !part.starts_with(['.', ' ']) && part.bytes().all(plain);
    image.is_empty() || is_embedded(image) || image.split('/').all(inside)
}
