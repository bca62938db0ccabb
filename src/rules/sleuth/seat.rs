use std::array;
use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::Level;
use crate::rules::Ending;

/// The maximum number of seats in a game.
pub const MAX_SEATS: usize = 4;
/// The allowed numbers of seats.
const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;

/// A place at the table, counted from 0 in the order of the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat(pub usize);

impl Seat {
    pub const FIRST: Self = Self(0);
}

/// Who makes a seat's calls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occupant {
    #[default]
    Person,
    Computer(Level),
}

impl Occupant {
    /// The occupant's name in links.
    pub fn key(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Computer(level) => level.key(),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Person]
            .into_iter()
            .chain(Level::ALL.map(Self::Computer))
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Seat),
    Tie,
}

impl Outcome {
    pub fn ending_for(self, seat: Seat) -> Ending {
        match self {
            Self::Won(winner) if winner == seat => Ending::Won,
            Self::Won(_) => Ending::Lost,
            Self::Tie => Ending::Tied,
        }
    }
}

/// One `T` for each seat. It avoids heap allocation, since a simulation makes millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BySeat<T> {
    /// Items from index `count` onwards hold the default value.
    items: [T; MAX_SEATS],
    count: usize,
}

impl<T: Default> BySeat<T> {
    /// Returns `None` if the number of items is not a valid number of seats.
    pub fn new(mut items: Vec<T>) -> Option<Self> {
        let count = items.len();
        let take = |seat: Seat| std::mem::take(&mut items[seat.0]);
        SEATS.contains(&count).then(|| Self::each(count, take))
    }

    pub fn pair(first: T, second: T) -> Self {
        let items = [first, second, T::default(), T::default()];
        Self { items, count: 2 }
    }

    fn each(count: usize, mut make: impl FnMut(Seat) -> T) -> Self {
        let items = array::from_fn(|at| {
            if at < count {
                make(Seat(at))
            } else {
                T::default()
            }
        });
        Self { items, count }
    }
}

impl<T> BySeat<T> {
    /// Builds a new value for each of the same seats.
    pub fn map<U: Default>(&self, make: impl FnMut(Seat) -> U) -> BySeat<U> {
        BySeat::each(self.count, make)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<T> {
        (0..self.count()).map(Seat)
    }

    /// Every seat, going round the table from this one.
    pub fn seats_from(&self, first: Seat) -> impl Iterator<Item = Seat> + use<T> {
        (first.0..self.count()).chain(0..first.0).map(Seat)
    }

    pub fn values(&self) -> &[T] {
        &self.items[..self.count]
    }
}

impl BySeat<Occupant> {
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self[seat] == Occupant::Person)
    }

    /// Whether the seats are one person and an [`Opponent`](super::Opponent).
    pub fn is_duel(&self) -> bool {
        self.count() == 2 && self[Seat::FIRST] == Occupant::Person
    }

    /// Whether more than one person is at the table.
    pub fn is_shared(&self) -> bool {
        self.people().count() > 1
    }

    /// The seat of the one person at the table, if there is just one.
    pub fn only_person(&self) -> Option<Seat> {
        self.people().next().filter(|_| self.people().count() == 1)
    }
}

impl BySeat<usize> {
    /// The seat with the highest count, or `None` in a tie.
    pub fn leader(&self) -> Option<Seat> {
        let most = self.values().iter().max()?;
        let mut leaders = self.seats().filter(|&seat| self[seat] == *most);
        leaders.next().filter(|_| leaders.next().is_none())
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.items[seat.0]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.items[seat.0]
    }
}
