use super::isolated;
use crate::messages::{Message, ToValue, message};

/// Something wrong with a deck file: where it is, what it is, and how to fix it.
///
/// It prints as one line, such as
/// `line 7: Miss Marple, name: This key is given twice. Keep one of them.`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) place: Place,
    /// The cause and the fix, one sentence each.
    pub(crate) message: Message,
    pub(crate) warning: bool,
}

/// A problem's location, as far as it is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: Option<usize>,
    /// The detective's index in the file, and their name, which may be empty.
    pub detective: Option<(usize, String)>,
    pub field: Option<String>,
}

impl Problem {
    /// Whether the deck is playable despite this problem.
    pub fn is_warning(&self) -> bool {
        self.warning
    }

    /// The whole problem, with its line, card and field.
    pub fn to_message(&self) -> Message {
        let card = self
            .place
            .detective
            .as_ref()
            .map(|(index, name)| match name.as_str() {
                "" => message!("deck-nameless-card", number = index + 1).to_value(),
                name => name.to_value(),
            });
        let problem = &self.message;
        let problem = match (card, &self.place.field) {
            (Some(card), Some(field)) => message!("deck-in-card-field", card, field, problem),
            (Some(place), None) => message!("deck-in-place", place, problem),
            (None, Some(place)) => message!("deck-in-place", place, problem),
            (None, None) => problem.clone(),
        };
        match self.place.line {
            Some(line) => message!("deck-at-line", line = line.to_string(), problem),
            None => problem,
        }
    }

    /// An error in one field of the card at `index`, for a deck that is not from a file.
    pub(crate) fn in_card(index: usize, name: &str, field: &str, message: Message) -> Self {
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
        Self {
            detective: Some((index, excerpt(name))),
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

    pub fn error(&self, message: Message) -> Problem {
        Problem {
            place: self.clone(),
            message,
            warning: false,
        }
    }

    pub fn warning(&self, message: Message) -> Problem {
        Problem {
            warning: true,
            ..self.error(message)
        }
    }
}

/// Truncates a long list so that the first lines stay visible. One fix often solves many problems.
pub fn capped(mut lines: Vec<Message>) -> Vec<Message> {
    const MAX_LINES: usize = 20;
    if lines.len() > MAX_LINES + 1 {
        let more = lines.split_off(MAX_LINES).len();
        lines.push(message!("deck-and-more", count = more.to_string()));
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

#[cfg(not(target_arch = "wasm32"))]
impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.to_message().fmt(f)
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl std::error::Error for Problem {}
