use std::fmt;

use super::isolated;

/// Something wrong with a deck file: where it is, what it is, and how to fix it.
///
/// It prints as one line, such as
/// `line 7: Miss Marple, name: This key is given twice. Keep one of them.`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) place: Place,
    /// The cause and the fix, one sentence each.
    pub(crate) message: String,
    pub(crate) warning: bool,
}

/// A problem's location, as far as it is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: Option<usize>,
    /// The detective's index in the file, and the name to show in messages.
    pub detective: Option<(usize, String)>,
    pub field: Option<String>,
}

impl Problem {
    /// Whether the deck is playable despite this problem.
    pub fn is_warning(&self) -> bool {
        self.warning
    }

    /// An error in one field of the card at `index`, for a deck that is not from a file.
    pub(crate) fn in_card(index: usize, name: &str, field: &str, message: String) -> Self {
        Place::card(index, name, None)
            .field(field, None)
            .error(message)
    }

    /// Drops the line number, for generated JSON that the user has never seen.
    pub(crate) fn without_line(mut self) -> Self {
        self.place.line = None;
        self
    }
}

impl Place {
    pub fn line(line: Option<usize>) -> Self {
        Self {
            line,
            ..Self::default()
        }
    }

    pub fn card(index: usize, name: &str, line: Option<usize>) -> Self {
        let called = match name {
            "" => format!("Detective {}", index + 1),
            name => excerpt(name),
        };
        Self {
            detective: Some((index, called)),
            ..Self::line(line)
        }
    }

    pub fn field(&self, field: &str, line: Option<usize>) -> Self {
        Self {
            line: line.or(self.line),
            detective: self.detective.clone(),
            field: Some(excerpt(field)),
        }
    }

    pub fn error(&self, message: impl Into<String>) -> Problem {
        Problem {
            place: self.clone(),
            message: message.into(),
            warning: false,
        }
    }

    pub fn warning(&self, message: impl Into<String>) -> Problem {
        Problem {
            warning: true,
            ..self.error(message)
        }
    }
}

/// Truncates a long list so that the first lines stay visible. One fix often solves many problems.
pub fn capped(mut lines: Vec<String>) -> Vec<String> {
    const MOST: usize = 20;
    if lines.len() > MOST + 1 {
        let more = lines.split_off(MOST).len();
        lines.push(format!("And {more} more."));
    }
    lines
}

/// Enough of a user's text to recognise it, on one line and safe to print to a terminal.
pub fn excerpt(text: &str) -> String {
    let mut rest = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = rest.by_ref().take(60).collect();
    if rest.next().is_some() {
        start.push('…');
    }
    isolated(&start)
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.place.line {
            write!(f, "line {line}: ")?;
        }
        match (&self.place.detective, &self.place.field) {
            (Some((_, name)), Some(field)) => write!(f, "{name}, {field}: ")?,
            (Some((_, name)), None) | (None, Some(name)) => write!(f, "{name}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
