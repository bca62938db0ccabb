//! Saved games of Sleuth.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Document, Entry, Table};
use crate::deck::Deck;
use crate::rules::sleuth::{Action, Day, Game, Opponent, Outcome, Phase, Setup, Side};
use crate::rules::{Ending, Playable, Refused};

/// Enough that a link or a second tab does not push out a game in progress.
const KEPT: usize = 4;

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
    pub fn new(id: u64, deck: Rc<Deck>, setup: Setup) -> Self {
        Self {
            id,
            game: Game::new(deck, setup),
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
    pub fn is_deal(&self, setup: Setup, fingerprint: Option<&str>) -> bool {
        self.game.setup() == setup
            && fingerprint.map_or(!self.custom, |named| {
                named == self.game.deck().fingerprint()
            })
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
            ..entry
        })
    }
}

impl Playable for Case {
    /// A move, and whether hints were showing when it was made.
    type Action = (Action, bool);

    fn apply(&mut self, (action, hinted): Self::Action) -> Result<(), Refused> {
        self.game.apply(action)?;
        self.assisted |= hinted;
        Ok(())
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
        if self.0.len() > KEPT {
            let finished = self.0[1..].iter().rposition(|case| !case.in_progress());
            self.0
                .remove(finished.map_or(self.0.len() - 1, |index| index + 1));
        }
    }

    pub fn abandon(&mut self, id: u64) {
        self.0.retain(|case| case.id != id);
    }
}

fn same_deal(a: &Case, b: &Case) -> bool {
    a.game.setup() == b.game.setup() && a.game.deck().fingerprint() == b.game.deck().fingerprint()
}

impl Document for Cases {
    const KEY: &str = "cases";
    const NAME: &str = "saved game";

    fn merge(&mut self, imported: Self) {
        for case in imported.0 {
            match self.0.iter_mut().find(|own| same_deal(own, &case)) {
                Some(own) => keep_further(own, case),
                None => self.0.push(case),
            }
        }
    }
}

fn keep_further(own: &mut Case, other: Case) {
    if other.is_further_than(own) {
        *own = other;
    }
}

/// The Daily Case has a save of its own, so that no other game can push it out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyCase(pub Option<Case>);

impl DailyCase {
    /// A tab left open from yesterday does not overwrite today's attempt.
    pub fn keep(&mut self, case: Case) {
        let tomorrow = case.day.map(Day::next);
        if self.0.as_ref().is_none_or(|saved| saved.day != tomorrow) {
            self.0 = Some(case);
        }
    }
}

impl Document for DailyCase {
    const KEY: &str = "daily";
    const NAME: &str = "Daily Case";

    fn merge(&mut self, imported: Self) {
        match (&mut self.0, imported.0) {
            (Some(own), Some(other)) if own.day >= other.day => keep_further(own, other),
            (_, Some(other)) => self.0 = Some(other),
            (_, None) => {}
        }
    }
}
