/// After this many rounds the larger pile wins, so that every game on any deck ends.
pub const ROUND_LIMIT: u32 = 500;
/// The same limit for a quick case.
pub const QUICK_ROUNDS: u32 = 15;

/// With a deck, everything that decides a game before anyone acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub opponent: Opponent,
    pub quick: bool,
    pub seed: u64,
}

impl Setup {
    pub fn round_limit(self) -> u32 {
        if self.quick {
            QUICK_ROUNDS
        } else {
            ROUND_LIMIT
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// A second person at the same device.
    Friend,
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL
            .into_iter()
            .map(Self::Computer)
            .chain([Self::Friend])
    }

    /// What links, saves and records call this opponent.
    pub fn key(self) -> &'static str {
        match self {
            Self::Computer(level) => level.key(),
            Self::Friend => "friend",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|opponent| opponent.key().eq_ignore_ascii_case(key))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Computer(Level::Easy) => "Easy",
            Self::Computer(Level::Medium) => "Medium",
            Self::Computer(Level::Hard) => "Hard",
            Self::Computer(Level::Wild) => "Wild",
            Self::Computer(Level::Mastermind) => "Mastermind",
            Self::Friend => "Two players",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Wild,
    Mastermind,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Wild,
        Self::Mastermind,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Wild => "wild",
            Self::Mastermind => "mastermind",
        }
    }

    /// How often, in percent, it calls its best, second, third and worst attribute.
    /// Mastermind leaves nothing to chance.
    pub fn habits(self) -> Option<[u32; 4]> {
        match self {
            Self::Easy => Some([10, 20, 30, 40]),
            Self::Medium => Some([50, 25, 15, 10]),
            Self::Hard => Some([80, 15, 4, 1]),
            Self::Wild => Some([25, 25, 25, 25]),
            Self::Mastermind => None,
        }
    }
}
