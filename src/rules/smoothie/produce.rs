use serde::{Deserialize, Serialize};

/// What hides under a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Produce {
    Lemon,
    Apple,
    Carrot,
    Beetroot,
    Broccoli,
    Blueberries,
    Strawberry,
    Banana,
    Pear,
    Watermelon,
    Pineapple,
    Cherries,
}

impl Produce {
    pub const ALL: [Self; 12] = [
        Self::Lemon,
        Self::Apple,
        Self::Carrot,
        Self::Beetroot,
        Self::Broccoli,
        Self::Blueberries,
        Self::Strawberry,
        Self::Banana,
        Self::Pear,
        Self::Watermelon,
        Self::Pineapple,
        Self::Cherries,
    ];

    /// Identifies it in the catalogue and in picture file names.
    pub fn key(self) -> &'static str {
        match self {
            Self::Lemon => "lemon",
            Self::Apple => "apple",
            Self::Carrot => "carrot",
            Self::Beetroot => "beetroot",
            Self::Broccoli => "broccoli",
            Self::Blueberries => "blueberries",
            Self::Strawberry => "strawberry",
            Self::Banana => "banana",
            Self::Pear => "pear",
            Self::Watermelon => "watermelon",
            Self::Pineapple => "pineapple",
            Self::Cherries => "cherries",
        }
    }
}
