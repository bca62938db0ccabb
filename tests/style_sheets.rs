//! Mistakes in a style sheet that neither stylist nor a browser reports.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use stylist::ast::{Sheet, ToStyleStr};

fn sheets(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let found = paths.flat_map(|it| if it.is_dir() { sheets(&it) } else { vec![it] });
    found
        .filter(|it| it.extension().is_some_and(|it| it == "css"))
        .collect()
}

/// A rule added after the rest shows whether the parser got that far.
fn is_read_to_the_end(css: &str) -> bool {
    let sheet = format!("{css}\n.end-of-sheet {{ top: 0; }}").parse::<Sheet>();
    sheet.is_ok_and(|sheet| sheet.to_style_str(None).contains("end-of-sheet"))
}

/// The line of the rule that stylist gives up on, if there is one.
fn first_unread_line(css: &str) -> Option<usize> {
    let lines: Vec<&str> = css.lines().collect();
    let read = (0..=lines.len()).rfind(|&count| is_read_to_the_end(&lines[..count].join("\n")))?;
    (read < lines.len()).then_some(read + 1)
}

/// stylist stops at the first thing in a sheet that it cannot parse.
#[test]
fn stylist_reads_the_whole_of_every_sheet() {
    let all = sheets(Path::new("src/ui"));
    assert!(!all.is_empty());
    for path in all {
        if let Some(line) = first_unread_line(&fs::read_to_string(&path).unwrap()) {
            panic!(
                "{}:{line}: stylist cannot parse the rule here",
                path.display()
            );
        }
    }
}

#[test]
fn a_nested_selector_is_found() {
    let css = "a { top: 0; }\nb {\n  i { top: 0; }\n}";
    assert_eq!(first_unread_line(css), Some(2));
}

/// stylist does not scope the names of animations, so the sheet that was loaded last would win.
#[test]
fn no_two_animations_have_one_name() {
    let mut names = BTreeSet::new();
    for path in sheets(Path::new("src")) {
        for rest in fs::read_to_string(&path)
            .unwrap()
            .split("@keyframes ")
            .skip(1)
        {
            let name = rest.split(' ').next().unwrap().to_owned();
            assert!(names.insert(name.clone()), "{path:?} repeats `{name}`");
        }
    }
    assert!(!names.is_empty());
}
