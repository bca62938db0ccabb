//! The site's files, and their hashes.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::Result;

/// Every file under a folder, as sorted paths relative to it.
pub fn under(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            paths.extend(
                under(&entry.path())?
                    .iter()
                    .map(|inner| format!("{name}/{inner}")),
            );
        } else {
            paths.push(name);
        }
    }
    paths.sort();
    Ok(paths)
}

/// A hash as both a Content-Security-Policy and a request's `integrity` write it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Changes whenever any file does, or any of the other `inputs`.
pub fn release_id(site: &Path, inputs: &[&str]) -> Result<String> {
    let mut hash = Sha256::new_with_prefix(inputs.concat());
    for path in under(site)? {
        hash.update(&path);
        hash.update(fs::read(site.join(path))?);
    }
    Ok(hash.finalize()[..5]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect())
}

/// Each file that play needs, by the address that pages use for it, with its hash.
pub fn for_offline(site: &Path, release: &str) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for path in under(site)? {
        let address = match path.rsplit_once('.').map_or("", |(_, extension)| extension) {
            "json" | "txt" => continue,
            _ if path == "brand/preview.png" => continue,
            "html" => path.trim_end_matches("index.html").to_owned(),
            // Trunk has put a hash in these names.
            "js" | "wasm" => path.clone(),
            _ => format!("{path}?v={release}"),
        };
        // A host may add to a page on its way out, and a page names its own release anyway.
        let hash = if path.ends_with(".html") {
            String::new()
        } else {
            integrity(&fs::read(site.join(path))?)
        };
        files.push((address, hash));
    }
    Ok(files)
}
