//! The site's files, and their hashes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::{Result, imports, template};

/// Every file under a folder, as sorted paths relative to it. Hidden ones, such as `.DS_Store`, are
/// no part of the site, and many hosts do not serve them.
pub fn under(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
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
    Ok(short(hash))
}

fn short(hash: Sha256) -> String {
    let bytes = hash.finalize();
    bytes[..5].iter().map(|it| format!("{it:02x}")).collect()
}

/// Puts a hash in the names of each bundle's wasm and script, so that no cache can pair one
/// release's wasm with another's script. Returns each bundle's old name and its new one.
pub fn name_bundles_by_content(site: &Path) -> Result<BTreeMap<String, String>> {
    const ENDINGS: [&str; 2] = ["_bg.wasm", ".js"];
    let mut names = BTreeMap::new();
    for path in under(site)? {
        let Some(name) = path.strip_suffix(ENDINGS[0]) else {
            continue;
        };
        let file = |name: &str, ending| site.join(format!("{name}{ending}"));
        let mut wasm = fs::read(file(name, ENDINGS[0]))?;
        let mut script = template::compact(&fs::read_to_string(file(name, ENDINGS[1]))?);
        imports::renumber(&mut script, &mut wasm);
        let hash = Sha256::new_with_prefix(&wasm).chain_update(&script);
        let hashed = format!("{name}-{}", short(hash));
        for (ending, bytes) in ENDINGS.into_iter().zip([wasm, script.into_bytes()]) {
            fs::remove_file(file(name, ending))?;
            fs::write(file(&hashed, ending), bytes)?;
        }
        names.insert(name.to_owned(), hashed);
    }
    Ok(names)
}

/// Each file that play needs, by its address, with its hash.
pub fn for_offline(site: &Path, release: &str) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for path in under(site)? {
        let address = match path.rsplit_once('.').map_or("", |(_, extension)| extension) {
            "json" | "txt" if !path.starts_with("decks/") => continue,
            _ if path == "brand/preview.png" => continue,
            // Pages are always fetched afresh, and the other two have a hash in their names.
            "html" | "js" | "wasm" => path.clone(),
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
