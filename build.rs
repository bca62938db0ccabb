//! Wraps each style sheet under `src/ui` in stylist's `css!`, for `ui::sheet!` to include. So the
//! sheets are plain CSS files that editors and linters know, and no parser ships to the browser.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use stylist_core::ast::{Sheet, ToStyleStr};

const SHEETS: &str = "src/ui";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SHEETS}");
    wrap_sheets(Path::new(SHEETS), Path::new(&env::var("OUT_DIR")?))
}

fn wrap_sheets(from: &Path, to: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        if source.is_dir() {
            wrap_sheets(&source, &target)?;
        } else if source.extension().is_some_and(|it| it == "css") {
            let css = fs::read_to_string(&source)?;
            if let Some(line) = first_unread_line(&css) {
                let source = source.display();
                println!("cargo::error={source}:{line}: stylist cannot parse the rule here");
            }
            fs::write(target, format!("::stylist::css!({css:?})"))?;
        }
    }
    Ok(())
}

/// Where the rule begins that stylist gives up on, if there is one.
fn first_unread_line(css: &str) -> Option<usize> {
    if reads_to_the_end(css) {
        return None;
    }
    let lines: Vec<&str> = css.lines().collect();
    let read = (0..lines.len()).rfind(|&count| reads_to_the_end(&lines[..count].join("\n")));
    Some(read.unwrap_or(0) + 1)
}

/// stylist stops at the first thing that it cannot parse, and reports no error. A rule added
/// after the rest shows whether it got that far.
fn reads_to_the_end(css: &str) -> bool {
    let sheet = format!("{css}\n.end-of-sheet {{ top: 0; }}").parse::<Sheet>();
    sheet.is_ok_and(|sheet| sheet.to_style_str(None).contains("end-of-sheet"))
}
