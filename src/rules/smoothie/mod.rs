//! Smoothie Moves: lift cups two at a time to find the pairs.

mod drink;
mod options;
mod produce;
mod score;

use serde::{Deserialize, Serialize};

use super::{Dice, Playable, Refused};
pub use drink::Drink;
pub use options::Options;
pub use produce::Produce;
pub use score::{Award, Board};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved", into = "Saved")]
pub struct Smoothie {
    options: Options,
    seed: u64,
    is_tall: bool,
    cups: Vec<Produce>,
    lifts: Vec<usize>,
    /// Each pair found, and by which player, from 0.
    found: Vec<(Produce, usize)>,
    /// How often the turn has passed to the other player.
    turns_passed: usize,
    seconds: u32,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Menu,
    /// The cups are coming down on a new board.
    Shuffling,
    /// Waiting for a first cup, or for a second to go with this one.
    Looking(Option<usize>),
    /// Two cups that differ stay up for a moment.
    Missed(usize, usize),
    /// Every pair is found, and the board stays visible for a moment.
    Full,
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Configure(Options),
    ToggleFavourite(Produce),
    /// Names the player of the next game. A game that has begun keeps its name.
    SetNextPlayer(String),
    /// Starts, or restarts.
    Play {
        seed: u64,
        names: Vec<String>,
        /// Whether to lay the cups out in more rows than columns.
        is_tall: bool,
    },
    Lift(usize),
    /// Ends a shuffle, a miss, or the showing of a full board.
    Settle,
    /// A second has passed.
    Second,
    Quit,
}

/// What the UI may know about a cup. A covered cup does not reveal its contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cup {
    Covered,
    Lifted(Produce),
    Matched(Produce),
}

impl Smoothie {
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Identifies the game.
    pub fn id(&self) -> u64 {
        self.seed
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn cups(&self) -> impl Iterator<Item = Cup> {
        (0..self.cups.len()).map(|at| self.cup(at))
    }

    /// The columns and rows of cups. They never change during a game, as players remember places.
    pub fn grid(&self) -> (usize, usize) {
        let (long, short) = match self.options.board {
            Board::Easy => (4, 2),
            Board::Standard => (4, 3),
            Board::Hard => (5, 4),
        };
        if self.is_tall {
            (short, long)
        } else {
            (long, short)
        }
    }

    pub fn moves(&self) -> u32 {
        self.lifts.len() as u32
    }

    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    /// Whether the games differ at most in their clocks, and in the wait that they are at.
    pub fn has_same_moves(&self, other: &Self) -> bool {
        self.options == other.options && self.seed == other.seed && self.lifts == other.lifts
    }

    /// In the order found.
    pub fn found(&self) -> impl Iterator<Item = Produce> {
        self.found.iter().map(|&(produce, _)| produce)
    }

    pub fn drink(&self) -> Option<Drink> {
        Drink::of(&self.found().collect::<Vec<_>>())
    }

    /// The pairs that each of two players has found.
    pub fn pairs(&self) -> [usize; 2] {
        [0, 1].map(|player| self.found.iter().filter(|&&(_, by)| by == player).count())
    }

    /// The player whose turn it is, counted from 0.
    pub fn turn(&self) -> usize {
        self.turns_passed % 2
    }

    pub fn turns_passed(&self) -> usize {
        self.turns_passed
    }

    /// The cup lifted last, and what it hid.
    pub fn last_lift(&self) -> Option<(usize, Produce)> {
        self.lifts.last().map(|&at| (at, self.cups[at]))
    }

    /// Whether the last lift completed a pair.
    pub fn just_matched(&self) -> bool {
        self.last_lift()
            .is_some_and(|(at, _)| matches!(self.cup(at), Cup::Matched(_)))
    }

    pub fn clock_runs(&self) -> bool {
        !self.lifts.is_empty() && matches!(self.phase, Phase::Looking(_) | Phase::Missed(..))
    }

    pub fn score(&self) -> u32 {
        self.options.board.score(self.moves(), self.seconds)
    }

    fn cup(&self, at: usize) -> Cup {
        let produce = self.cups[at];
        match self.phase {
            _ if self.found().any(|found| found == produce) => Cup::Matched(produce),
            Phase::Looking(Some(first)) if at == first => Cup::Lifted(produce),
            Phase::Missed(first, second) if at == first || at == second => Cup::Lifted(produce),
            _ => Cup::Covered,
        }
    }

    fn deal(options: Options, seed: u64, is_tall: bool) -> Self {
        let mut dice = Dice::new(seed);
        let (mut kinds, others): (Vec<Produce>, Vec<Produce>) =
            (Produce::ALL.iter()).partition(|produce| options.favourites.contains(produce));
        dice.shuffle(&mut kinds);
        kinds.extend(others);
        let mut cups = kinds[..options.board.pairs()].repeat(2);
        dice.shuffle(&mut cups);
        Self {
            options,
            seed,
            is_tall,
            cups,
            phase: Phase::Shuffling,
            ..Self::default()
        }
    }

    fn lift(&mut self, first: Option<usize>, at: usize) -> Phase {
        self.lifts.push(at);
        match first {
            None => Phase::Looking(Some(at)),
            Some(first) if self.cups[first] != self.cups[at] => Phase::Missed(first, at),
            Some(_) => {
                self.found.push((self.cups[at], self.turn()));
                let done = self.found.len() == self.options.board.pairs();
                if done {
                    Phase::Full
                } else {
                    Phase::Looking(None)
                }
            }
        }
    }
}

impl Playable for Smoothie {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Result<(), Refused> {
        match (self.phase, action) {
            (Phase::Menu, Action::Configure(options)) => self.options = options,
            (Phase::Menu, Action::ToggleFavourite(produce)) => self.options.toggle(produce)?,
            (_, Action::SetNextPlayer(name)) => self.options.next_player = name,
            // The UI has not yet shown the result.
            (Phase::Full, Action::Play { .. } | Action::Quit) => return Err(Refused),
            (
                _,
                Action::Play {
                    seed,
                    names,
                    is_tall,
                },
            ) => {
                let mut options = self.options.clone();
                if let [first, second] = names.as_slice()
                    && options.two_players
                {
                    options.next_pair = Some([first.clone(), second.clone()]);
                }
                *self = Self::deal(Options { names, ..options }, seed, is_tall);
            }
            (_, Action::Quit) => {
                *self = Self {
                    options: self.options.clone(),
                    ..Self::default()
                }
            }
            (Phase::Looking(first), Action::Lift(at))
                if self.cups().nth(at) == Some(Cup::Covered) =>
            {
                self.phase = self.lift(first, at);
            }
            (Phase::Shuffling, Action::Settle) => self.phase = Phase::Looking(None),
            (Phase::Full, Action::Settle) => self.phase = Phase::Done,
            (Phase::Missed(..), Action::Settle) => {
                self.turns_passed += usize::from(self.options.two_players);
                self.phase = Phase::Looking(None);
            }
            (_, Action::Second) if self.clock_runs() => {
                self.seconds = self.seconds.saturating_add(1)
            }
            _ => return Err(Refused),
        }
        Ok(())
    }
}

/// The board is rebuilt by replaying the lifts, so stored data cannot produce an illegal state.
#[derive(Serialize, Deserialize)]
struct Saved {
    options: Options,
    /// `None` at the menu.
    seed: Option<u64>,
    #[serde(default)]
    is_tall: bool,
    lifts: Vec<usize>,
    seconds: u32,
}

impl From<Smoothie> for Saved {
    fn from(game: Smoothie) -> Self {
        Self {
            options: game.options,
            seed: (game.phase != Phase::Menu).then_some(game.seed),
            is_tall: game.is_tall,
            lifts: game.lifts,
            seconds: game.seconds,
        }
    }
}

impl TryFrom<Saved> for Smoothie {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let Some(seed) = saved.seed else {
            return Ok(Self {
                options: saved.options,
                ..Self::default()
            });
        };
        let mut game = Self::deal(saved.options, seed, saved.is_tall);
        _ = game.apply(Action::Settle);
        for at in saved.lifts {
            game.apply(Action::Lift(at))
                .map_err(|_| "a cup cannot be lifted")?;
            _ = game.apply(Action::Settle);
        }
        game.seconds = saved.seconds;
        Ok(game)
    }
}

#[cfg(test)]
mod tests;
