//! Saved games of Sleuth.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Document, Entry, Records, Table};
use crate::deck::Deck;
use crate::rules::sleuth::{Action, Day, Game, Opponent, Outcome, Phase, Setup, Side};
use crate::rules::{Ending, Playable, Refused};

/// The latest few games are kept whatever their state, for their tabs and their debriefs.
const LATEST: usize = 3;
/// Older ones are kept while they are under way, up to this many in all.
const KEPT: usize = 12;

/// One sitting of a game. It holds its own deck, so it outlives changes to the deck file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedCase", into = "SavedCase")]
pub struct Case {
    /// Tells this sitting from another of the same deal.
    pub id: u64,
    pub game: Game,
    /// Whether the deck is from the workshop, not the site's own.
    pub custom: bool,
    pub day: Option<Day>,
    /// Whether hints were shown, or the deal had been seen before.
    pub assisted: bool,
}

impl Case {
    pub fn new(id: u64, deck: &Deck, setup: Setup) -> Self {
        Self {
            id,
            game: Game::new(Rc::new(deck.without_prose()), setup),
            custom: false,
            day: None,
            assisted: false,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.game.phase() {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Whether there is anything to lose by abandoning it.
    pub fn in_progress(&self) -> bool {
        self.outcome().is_none()
    }

    /// Whether a link to this setup, on this deck or else on the site's own, means this game.
    pub fn is_deal(&self, setup: Setup, deck: Option<&str>) -> bool {
        self.game.setup() == setup
            && deck.map_or(!self.custom, |name| self.game.deck().answers_to(name))
    }

    /// Marks it as assisted if the records show that its deal has been played through before.
    pub fn minding(mut self, records: &Records) -> Self {
        let deal = self.deal_name();
        self.assisted |= records.recent().iter().any(|entry| entry.note == deal)
            || self.day.is_some_and(|day| records.days.contains(day));
        self
    }

    fn deal_name(&self) -> String {
        let Setup { opponent, seed, .. } = self.game.setup();
        format!(
            "{} {seed} {}",
            opponent.key(),
            self.game.deck().fingerprint()
        )
    }

    /// Whether this is the same sitting as `other`, with more of it played.
    pub fn is_further_than(&self, other: &Self) -> bool {
        self.id == other.id && self.game.actions().len() > other.game.actions().len()
    }

    /// The line for the records, once the last round has been played.
    pub fn entry(&self) -> Option<Entry> {
        let Setup {
            opponent, quick, ..
        } = self.game.setup();
        let table = match self.day {
            Some(_) => Table::daily(),
            None if self.custom => Table::custom_deck(),
            None => Table::sleuth(opponent, quick),
        };
        let ending = match self.outcome()? {
            Outcome::Won(Side::Near) => Ending::Won,
            Outcome::Won(Side::Far) => Ending::Lost,
            Outcome::Tie => Ending::Tied,
        };
        let entry = Entry::new(self.id, table, ending, self.game.rounds().len() as u32);
        Some(Entry {
            assisted: self.assisted,
            day: self.day,
            note: self.deal_name(),
            ..entry
        })
    }
}

impl Playable for Case {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Result<(), Refused> {
        self.game.apply(action)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedCase {
    id: u64,
    deck: Rc<Deck>,
    level: String,
    quick: bool,
    seed: u64,
    /// A digit for each call, and a full stop for each wait that ended.
    actions: String,
    custom: bool,
    day: Option<Day>,
    assisted: bool,
}

impl From<Case> for SavedCase {
    fn from(case: Case) -> Self {
        let Setup {
            opponent,
            quick,
            seed,
        } = case.game.setup();
        let symbol = |action: &Action| match *action {
            Action::Call(attribute) => char::from(b'0' + attribute as u8),
            Action::Continue => '.',
        };
        Self {
            id: case.id,
            deck: case.game.deck().clone(),
            level: opponent.key().to_owned(),
            quick,
            seed,
            actions: case.game.actions().iter().map(symbol).collect(),
            custom: case.custom,
            day: case.day,
            assisted: case.assisted,
        }
    }
}

impl TryFrom<SavedCase> for Case {
    type Error = &'static str;

    fn try_from(saved: SavedCase) -> Result<Self, Self::Error> {
        let opponent = Opponent::from_key(&saved.level).ok_or("unknown level")?;
        let setup = Setup {
            opponent,
            quick: saved.quick,
            seed: saved.seed,
        };
        let action = |symbol: u8| match symbol {
            b'.' => Action::Continue,
            digit => Action::Call(digit.wrapping_sub(b'0').into()),
        };
        let actions: Vec<Action> = saved.actions.bytes().map(action).collect();
        Ok(Self {
            id: saved.id,
            game: Game::replay(saved.deck, setup, &actions).map_err(|_| "impossible move")?,
            custom: saved.custom,
            day: saved.day,
            assisted: saved.assisted,
        })
    }
}

/// The last few games, most recent first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cases(pub Vec<Case>);

impl Cases {
    pub fn in_progress(&self) -> impl Iterator<Item = &Case> {
        self.0.iter().filter(|case| case.in_progress())
    }

    /// Puts the case first, in place of any other sitting of its deal.
    pub fn keep(&mut self, case: Case) {
        self.0.retain(|other| !same_deal(other, &case));
        self.0.insert(0, case);
        let mut place = 0;
        self.0.retain(|case| {
            place += 1;
            place <= LATEST || (case.in_progress() && !case.game.rounds().is_empty())
        });
        self.0.truncate(KEPT);
    }

    pub fn abandon(&mut self, id: u64) {
        self.0.retain(|case| case.id != id);
    }
}

fn same_deal(a: &Case, b: &Case) -> bool {
    (a.day, a.custom, a.game.setup()) == (b.day, b.custom, b.game.setup())
        && a.game.deck().edition() == b.game.deck().edition()
}

impl Document for Cases {
    const KEY: &str = "cases";
    const NAME: &str = "saved game";

    fn merge(&mut self, imported: Self) {
        for case in imported.0 {
            match self.0.iter_mut().find(|own| same_deal(own, &case)) {
                Some(own) if case.is_further_than(own) => *own = case,
                Some(_) => {}
                None => self.0.push(case),
            }
        }
    }
}

/// The Daily Case has a save of its own, so that no other game can push it out. It holds a few
/// days, since a traveller's date can step back and an old tab can still be on an earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyCases(pub Cases);

impl DailyCases {
    pub fn keep(&mut self, case: Case) {
        self.0.keep(case);
        self.0.0.truncate(LATEST);
    }
}

impl Document for DailyCases {
    const KEY: &str = "daily";
    const NAME: &str = "Daily Case";

    fn merge(&mut self, imported: Self) {
        self.0.merge(imported.0);
    }
}
