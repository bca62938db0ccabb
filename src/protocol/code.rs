use std::fmt;

use serde::{Deserialize, Serialize};

/// No vowels, so that a code cannot spell a word, and no digits to mistake for letters.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 6;

/// A room's name: six capital consonants.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(String);

impl Code {
    pub fn from_random(mut bits: u64) -> Self {
        let letter = |_| {
            let letter = LETTERS[(bits % LETTERS.len() as u64) as usize];
            bits /= LETTERS.len() as u64;
            char::from(letter)
        };
        Self((0..LENGTH).map(letter).collect())
    }

    /// Parses typed or pasted text, which may be a message with the room's link in it.
    pub fn read(text: &str) -> Option<Self> {
        let text = match text.rsplit_once("room=") {
            Some((_, rest)) => rest.split(|it: char| !it.is_ascii_alphanumeric()).next()?,
            None => text,
        };
        let mut words = text.split_whitespace();
        Self::from_letters(text).or_else(|| Self::from_letters(words.next()?))
    }

    fn from_letters(text: &str) -> Option<Self> {
        let letters = text.chars().filter(|it| it.is_alphanumeric());
        let code: String = letters.map(|it| it.to_ascii_uppercase()).collect();
        let is_code = code.len() == LENGTH && code.bytes().all(|it| LETTERS.contains(&it));
        is_code.then_some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The secret that proves who owns a seat: 128 bits, in hexadecimal. The client creates and stores
/// it before requesting the seat, so a lost reply cannot lose the seat.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl Token {
    pub fn from_random([high, low]: [u64; 2]) -> Self {
        Self(format!("{high:016x}{low:016x}"))
    }

    #[cfg(feature = "server")]
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_token = text.len() == 32 && text.bytes().all(|it| it.is_ascii_hexdigit());
        is_token.then_some(Self(text)).ok_or("not a token")
    }
}

/// Hides the token, so that it cannot appear in a log.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for text in [
            "BCDFGZ",
            " bcd-fgz. ",
            "bcd fgz",
            "http://localhost/online/?room=BCDFGZ&x=1",
            "Come! http://localhost/online/?room=BCDFGZ, see you at six",
            "BCDFGZ see you at six",
        ] {
            assert_eq!(Code::read(text).unwrap().as_str(), "BCDFGZ");
        }
        for text in [
            "", "BCDFG", "BCDFGZZ", "ABCDFG", "BCDFG1", "BCDFß", "BCDFGZé",
        ] {
            assert_eq!(Code::read(text), None, "{text}");
        }
        for bits in [0, 19, 20, u64::MAX] {
            let code = Code::from_random(bits);
            assert_eq!(Code::read(code.as_str()), Some(code));
        }
    }
}
