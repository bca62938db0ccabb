//! Reads the casebook's files, for the build and the tests. A page is given the result.

use std::fs;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::{Case, Casebook, Difficulty, MAX_SUSPECTS, PROOF, Suspects};

impl Casebook {
    /// Reads `suspects.json` and `cases/*.json` in this folder. The error says what to mend.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let mut book = Self {
            cases: Vec::new(),
            people: read_json(&folder.join("suspects.json"))?,
        };
        let entries = fs::read_dir(folder.join("cases")).map_err(|it| format!("cases: {it}"))?;
        for path in entries.flatten().map(|it| it.path()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if let Some(slug) = name.strip_suffix(".json").filter(|it| !it.starts_with('.')) {
                let slug = slug.to_owned();
                let case = read_json(&path)?;
                book.cases.push(Case { slug, ..case });
            }
        }
        book.cases.sort_by_key(|case| case.number);
        for (number, case) in (1..).zip(&book.cases) {
            let in_file = |problem| format!("cases/{}.json: {problem}", case.slug);
            book.check(case, number).map_err(in_file)?;
        }
        Ok(book)
    }

    fn check(&self, case: &Case, number: usize) -> Result<(), String> {
        if case.number != number {
            return Err(format!(
                "\"number\" is {}, but it is case {number}. Number the cases from 1, with no gap \
                and no number twice.",
                case.number
            ));
        }
        check_id(&case.slug)?;
        let size = case.suspects.len();
        if !(PROOF..=MAX_SUSPECTS).contains(&size) {
            return Err(format!("It has {size} suspects. Give it four or five."));
        }
        if size > PROOF && case.difficulty != Difficulty::Devious {
            return Err("Five suspects need either-or clues. Set \"clues\" to \"devious\".".into());
        }
        for (field, ids) in [
            ("suspects", &case.suspects),
            ("places", &case.places),
            ("things", &case.things),
        ] {
            if ids.len() != size {
                return Err(format!(
                    "\"{field}\" needs {size} entries, one for each suspect."
                ));
            }
            for (at, id) in ids.iter().enumerate() {
                check_id(id)?;
                if ids[..at].contains(id) {
                    return Err(format!("\"{field}\" has \"{id}\" twice."));
                }
            }
        }
        let is_known = |id: &&String| self.people.iter().any(|it| it.id == **id);
        if let Some(id) = case.suspects.iter().find(|id| !is_known(id)) {
            return Err(format!("\"{id}\" is not in suspects.json."));
        }
        // A cast may make a puzzle with one culprit, and none with another.
        let (mut guilty, mut seeds) = (Suspects::default(), 0..);
        while guilty.count() < size {
            let mystery = seeds.next().and_then(|seed| self.mystery(case, seed));
            let mystery = mystery.ok_or(
                "These suspects make no fair puzzle. Choose some who dress less alike, or other \
                \"clues\".",
            )?;
            guilty = guilty.union(Suspects::one(mystery.culprit));
        }
        Ok(())
    }
}

/// An id is part of an address, and of a key in the catalogue.
fn check_id(id: &str) -> Result<(), String> {
    let is_plain = |it: u8| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-';
    match !id.is_empty() && id.bytes().all(is_plain) {
        true => Ok(()),
        false => Err(format!(
            "Write \"{id}\" in small letters, digits and hyphens."
        )),
    }
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    let name = path.display();
    let text = fs::read_to_string(path).map_err(|error| format!("{name}: {error}"))?;
    let json = text.trim_start_matches('\u{FEFF}');
    serde_json::from_str(json).map_err(|error| format!("{name}: {error}"))
}
