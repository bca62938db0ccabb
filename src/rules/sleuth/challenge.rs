//! A finished game that is sent for a friend to beat.

use std::cmp::Ordering;
use std::rc::Rc;

use super::{Seat, Setup, SleuthGame};
use crate::deck::Deck;
use crate::rules::{Ending, Refused};

/// Starts a link's moves, and gives the version of their form.
const START: &str = "1.";

/// How one seat did in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub ending: Ending,
    /// The cards held at the end, or the tricks taken.
    pub points: usize,
    /// Those in which the seat played.
    pub rounds: usize,
}

impl Score {
    /// The ending counts first, and then the points. After that, win soon and lose late.
    pub fn compare(self, other: Self) -> Ordering {
        let merit = |score: Self| match score.ending {
            Ending::Won => (2, score.points, usize::MAX - score.rounds),
            Ending::Tied => (1, score.points, score.rounds),
            Ending::Lost => (0, score.points, score.rounds),
        };
        merit(self).cmp(&merit(other))
    }
}

/// One person's game against computers, played to its end. Its score can come only from its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge<G> {
    game: G,
    score: Score,
}

impl<G: SleuthGame> Challenge<G> {
    pub fn new(game: G) -> Result<Self, Refused> {
        let seat = game.setup().seats.only_person().ok_or(Refused)?;
        let score = game.score(seat).ok_or(Refused)?;
        Ok(Self { game, score })
    }

    /// Plays a link's moves. The computers make their own again, so a link cannot choose those.
    pub fn read(deck: Rc<Deck>, setup: Setup, link: &str) -> Result<Self, Refused> {
        let mut link = link.strip_prefix(START).ok_or(Refused)?.chars();
        let mut game = G::new(deck, setup);
        while game.progress().outcome.is_none() {
            let from_link = || G::read_move(game.progress().turn, &mut link);
            game.apply(game.computer_move().or_else(from_link).ok_or(Refused)?)?;
        }
        link.next()
            .map_or_else(|| Self::new(game), |_| Err(Refused))
    }

    /// The person's moves, for a link.
    pub fn write(&self) -> String {
        let (mut link, mut replay) = (START.to_owned(), self.game.rewound_to(0));
        for next in self.game.log() {
            if replay.progress().turn == self.seat() {
                G::write_move(next, &mut link);
            }
            _ = replay.apply(next);
        }
        link
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn score(&self) -> Score {
        self.score
    }

    fn seat(&self) -> Seat {
        self.game.setup().seats.only_person().unwrap_or(Seat::FIRST)
    }
}

/// A number below sixteen, as one character of a link.
pub(super) fn digit(number: usize) -> char {
    char::from_digit(number as u32, 16).unwrap_or('-')
}

pub(super) fn number(digit: Option<char>) -> Option<usize> {
    Some(digit?.to_digit(16)? as usize)
}

#[cfg(test)]
mod tests;
