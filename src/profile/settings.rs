use serde::{Deserialize, Deserializer, Serialize};

use super::{Document, SingleDocument};
use crate::rules::sleuth::MAX_SEATS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub pace: Pace,
    pub theme: Theme,
    /// A language's tag. Without one, the browser's languages choose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub sound: bool,
    /// Whether single-key shortcuts are on: numbers in Sleuth, letters in Simon.
    pub shortcuts: bool,
    pub hints: bool,
    /// Whether the notebook is shown beside the table, if the screen has room.
    pub notebook: bool,
    /// Whether the guided game has been opened, so that it is not offered again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub guided: bool,
    /// Whether the device's voice reads out each card and each result.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub read_aloud: bool,
    /// Whether a notification says that it is the player's turn online.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub notify: bool,
    /// The name on the player's challenges. It is apart from `names`, since a shared link may be
    /// posted anywhere.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub signature: String,
    /// The deck that the landing page shows, unless that is the detectives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<ChosenDeck>,
    /// The name typed for each seat, starting with the player's own. Any may be empty.
    #[serde(deserialize_with = "one_for_each_seat")]
    pub names: [String; MAX_SEATS],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChosenDeck {
    /// One of the site's decks, by its name.
    Shelf(String),
    /// A workshop deck, by its id, so that it is followed as it is edited.
    Draft(u64),
}

fn one_for_each_seat<'de, D: Deserializer<'de>>(list: D) -> Result<[String; MAX_SEATS], D::Error> {
    let mut names = Vec::deserialize(list)?.into_iter();
    Ok(std::array::from_fn(|_| names.next().unwrap_or_default()))
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            pace: Pace::Normal,
            theme: Theme::System,
            language: None,
            sound: true,
            shortcuts: true,
            hints: false,
            notebook: false,
            guided: false,
            read_aloud: false,
            notify: false,
            signature: String::new(),
            deck: None,
            names: Default::default(),
        }
    }
}

impl Document for Settings {
    const VERSION: u32 = 2;
    const NAME: &str = "settings";

    /// Version 1 kept the third and fourth seats' names apart from the first two.
    fn migrate(_version: u32, json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            #[serde(default)]
            more_names: [String; 2],
        }

        let mut settings: Self = serde_json::from_str(json).ok()?;
        let Version1 { more_names } = serde_json::from_str(json).ok()?;
        settings.names[2..].clone_from_slice(&more_names);
        Some(settings)
    }
}

impl SingleDocument for Settings {
    const KEY: &str = "settings";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    Manual,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Manual];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
}
