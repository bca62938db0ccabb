//! Checks the source against the import rules in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may import only those in earlier groups.
const LAYERS: [&[&str]; 7] = [
    &["messages"],
    &["deck"],
    &["rules"],
    &["protocol"],
    &["profile", "server"],
    &["store"],
    &["ui"],
];
const UI_LAYERS: [&[&str]; 13] = [
    &["platform", "hooks", "lazy", "search"],
    &["casebook", "i18n"],
    &["shelf", "words"],
    &["announce", "rank", "rivals", "route", "saving"],
    &["narration", "store"],
    &["own_decks", "page_state"],
    &["small_game"],
    &["components"],
    &["board"],
    &["pages", "online", "workshop", "simon", "smoothie", "qwetht"],
    &["switch"],
    &["app"],
    &["prerender"],
];

const SERVER_LAYERS: [&[&str]; 7] = [
    &["limits", "options", "site"],
    &["limiter", "process", "room"],
    &["database", "permits"],
    &["hub", "listener"],
    &["app"],
    &["socket"],
    &["http"],
];

/// A module's source files, whether the module is a folder or a single file.
fn sources(module: &Path) -> Vec<(PathBuf, String)> {
    // Tests are exempt, since they may use `Dice` from any layer.
    if module.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    if let Ok(entries) = fs::read_dir(module) {
        return entries
            .flat_map(|it| sources(&it.unwrap().path()))
            .collect();
    }
    let file = match module.extension() {
        None => module.with_extension("rs"),
        Some(extension) if extension == "rs" => module.to_owned(),
        Some(_) => return Vec::new(),
    };
    let text = fs::read_to_string(&file).unwrap();
    vec![(file, text)]
}

/// The first names in the paths that follow `prefix`, as `a` and `c` in `prefix{a::b, c}`.
fn imports<'a>(source: &'a str, prefix: &str) -> Vec<&'a str> {
    let name = |path: &'a str| {
        let mut words = path
            .trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap()
    };
    let paths = source
        .split(prefix)
        .skip(1)
        .flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split(';').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
    paths.map(name).collect()
}

fn check(root: &str, prefix: &str, layers: &[&[&str]]) {
    for entry in fs::read_dir(root).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let is_no_module =
            ["bin", "lib", "main", "mod", "web"].contains(&name) || name.starts_with('.');
        assert!(
            is_no_module || layers.concat().contains(&name),
            "Give {path:?} a layer in tests/layers.rs."
        );
    }
    for (height, layer) in layers.iter().enumerate() {
        for module in *layer {
            let forbidden = layers[height..].concat();
            for (file, source) in sources(&Path::new(root).join(module)) {
                let mut found = imports(&source, prefix);
                // From these files, `super` is the root.
                let is_top = |path: &Path| path.parent() == Some(Path::new(root));
                if is_top(&file) || (file.ends_with("mod.rs") && is_top(file.parent().unwrap())) {
                    found.extend(imports(&source, "use super::"));
                }
                found.retain(|name| name != module && forbidden.contains(name));
                assert!(found.is_empty(), "{file:?} imports {found:?}");
            }
        }
    }
}

#[test]
fn imports_point_one_way() {
    check("src", "crate::", &LAYERS);
    check("src/ui", "crate::ui::", &UI_LAYERS);
    check("src/server", "crate::server::", &SERVER_LAYERS);
}

#[test]
fn no_page_imports_another() {
    for (file, source) in sources(Path::new("src/ui/pages")) {
        // Inside a page's own folder, one `super` is that page.
        let is_inner =
            file.parent() != Some(Path::new("src/ui/pages")) && !file.ends_with("mod.rs");
        let way_out = if is_inner { "super::super" } else { "super::" };
        let neighbour = source.contains(way_out) || source.contains("ui::pages");
        assert!(!neighbour, "{file:?}");
    }
}

#[test]
fn only_the_ui_and_the_server_know_of_the_world() {
    let names = [
        "yew",
        "gloo",
        "web_sys",
        "js_sys",
        "wasm_bindgen",
        "getrandom",
        "tokio",
        "Instant",
        "SystemTime",
    ];
    for module in LAYERS
        .concat()
        .into_iter()
        .filter(|it| !["ui", "server"].contains(it))
    {
        for (file, source) in sources(&Path::new("src").join(module)) {
            let used = names
                .iter()
                .find(|name| source.contains(&format!("{name}::")));
            assert_eq!(used, None, "{file:?}");
        }
    }
}
