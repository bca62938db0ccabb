//! Finding text as people type it: in any order, with any punctuation or none, and with typos.

/// What can be found: its title, and the rest of its text.
pub struct Entry {
    title: Vec<String>,
    all: String,
}

impl Entry {
    pub fn new(title: &str, rest: &str) -> Self {
        let title = words(title);
        let all = [title.clone(), words(rest)].concat().join(" ");
        Self { title, all }
    }

    /// Whether the word is in the title, perhaps with one letter wrong.
    fn is_named(&self, word: &str) -> bool {
        let typos = usize::from(word.chars().count() >= 4);
        (self.title.iter()).any(|own| strsim::osa_distance(own, word) <= typos)
    }
}

/// The positions of the entries that have every word, even as part of a longer one.
pub fn matches(entries: &[Entry], search: &str) -> Vec<usize> {
    let wanted = words(search);
    let has_all = |&at: &usize| wanted.iter().all(|word| entries[at].all.contains(word));
    (0..entries.len()).filter(has_all).collect()
}

/// The positions of the entries whose titles come closest. A word counts for less the more entries
/// have it, so "Inspector Maigret" finds Maigret and no other inspector.
pub fn closest(entries: &[Entry], search: &str) -> Vec<usize> {
    let mut scores = vec![0; entries.len()];
    for word in words(search) {
        let having = entries
            .iter()
            .filter(|it| it.all.contains(&word) || it.is_named(&word));
        let weight = 1000 / having.count().max(1);
        for (score, entry) in scores.iter_mut().zip(entries) {
            *score += if entry.is_named(&word) { weight } else { 0 };
        }
    }
    let best = scores.iter().copied().max().filter(|&it| it > 0);
    (0..entries.len())
        .filter(|&at| Some(scores[at]) == best)
        .collect()
}

/// The words of a text. Apostrophes are dropped, so "world's" matches "world’s" and "worlds", and
/// initials are joined, so "P. D." matches "PD". "ß" matches "ss", as the Swiss write it.
fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| {
        (c.is_ascii() && !c.is_ascii_alphanumeric())
            || matches!(c, '\u{A0}' | '«' | '»')
            || matches!(c, '\u{2000}'..='\u{206F}' | '\u{3000}'..='\u{3002}')
    };
    let text: String = text.chars().filter(|c| !"'‘’ʼ`".contains(*c)).collect();
    let text = text.replace('ß', "ss");
    let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let are_initials = |one: &&str, next: &&str| one.len() == 1 && next.len() == 1;
    words.chunk_by(are_initials).map(<[_]>::concat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries() -> [Entry; 4] {
        [
            ("sherlock holmes", "the world’s first—with dr watson"),
            ("jules maigret", "a commissaire in paris"),
            ("inspector morse", "of oxford"),
            ("adam dalgliesh p. d. james", "an inspector and a poet"),
        ]
        .map(|(title, rest)| Entry::new(title, rest))
    }

    #[test]
    fn every_word_must_be_there_however_it_is_punctuated() {
        for search in [
            "world's",
            "worlds",
            "dr. watson",
            "holmes, sherlock",
            "“first”",
            "sher",
        ] {
            assert_eq!(matches(&entries(), search), [0], "{search}");
        }
        for search in ["pd james", "p.d. james", "p d james"] {
            assert_eq!(matches(&entries(), search), [3], "{search}");
        }
        assert!(matches(&entries(), "holmes belgian").is_empty());
    }

    #[test]
    fn german_is_found_however_it_is_quoted_or_spelt() {
        let entries = [Entry::new("philip marlowe", "seit „der große schlaf“")];
        for search in ["der große schlaf", "grosse", "»schlaf«"] {
            assert_eq!(matches(&entries, search), [0], "{search}");
        }
    }

    #[test]
    fn a_title_is_found_despite_a_wrong_letter_or_an_extra_word() {
        for search in ["inspector maigret", "maigert", "migret", "jules maigrat"] {
            assert_eq!(closest(&entries(), search), [1], "{search}");
        }
        assert!(closest(&entries(), "moriarty").is_empty());
    }
}
