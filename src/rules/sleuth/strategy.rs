use std::fmt;
use std::str::FromStr;

use super::{Level, Notebook, Side, mastermind};
use crate::deck::{CardId, Chances, Deck};
use crate::rules::Dice;

/// What one side may see: the notebook and its own top card. It has no room for a hidden card
/// or the seed, so whatever is given a `View` cannot cheat.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub deck: &'a Deck,
    pub notebook: &'a Notebook,
    pub side: Side,
    pub card: CardId,
}

impl View<'_> {
    /// The cards that the other side might be holding; each is as likely as the next.
    pub fn suspects(self) -> impl Iterator<Item = CardId> {
        let unseen = self.notebook.unseen().iter().copied();
        let others = unseen.filter(move |&card| card != self.card);
        others.chain(self.notebook.known_top(!self.side))
    }

    pub fn chances(self, attribute: usize) -> Chances {
        self.deck.chances(self.card, attribute, self.suspects())
    }
}

/// A computer player: one of the five levels, or `odds`, the yardstick that they are measured by.
///
/// ```
/// assert!("mastermind".parse::<sleuth::Player>().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player(Option<Level>);

impl Player {
    /// Calls the attribute with the most wins minus losses against the deck, and remembers nothing.
    pub(crate) const ODDS: Self = Self(None);

    pub(crate) fn at(level: Level) -> Self {
        Self(Some(level))
    }

    pub(crate) fn call(self, view: View, dice: &mut Dice) -> usize {
        match self.0.map(Level::habits) {
            None => view.deck.best_odds(view.card),
            Some(None) => mastermind::call(view),
            Some(Some(habits)) => {
                let ranking = view.deck.ranking(view.card);
                ranking[roll_rank(habits, ranking.len(), dice)]
            }
        }
    }

    fn key(self) -> &'static str {
        self.0.map_or("odds", Level::key)
    }
}

/// Each habit covers a quarter of the ranking, however many attributes there are: with eight,
/// Hard's 80% is shared by the best two, and with two, the better one gets 80% + 15%.
pub(super) fn roll_rank(habits: [u32; 4], attributes: usize, dice: &mut Dice) -> usize {
    let roll = dice.below(100);
    let mut reach = 0;
    let quarter = habits.iter().take_while(|&&share| {
        reach += share;
        reach <= roll
    });
    (quarter.count() * attributes + dice.index(attributes)) / habits.len()
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let all = || Level::ALL.into_iter().map(Self::at).chain([Self::ODDS]);
        let player = all().find(|player| player.key().eq_ignore_ascii_case(name));
        player.ok_or_else(|| {
            let names: Vec<&str> = all().map(Self::key).collect();
            format!("the players are {}", names.join(", "))
        })
    }
}
