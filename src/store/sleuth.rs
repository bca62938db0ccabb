//! Sleuth's part of the store: the deck, the saved games and the one on the screen.

use std::rc::Rc;

use super::{BoardView, Deal, GameState, Request};
use crate::deck::Deck;
use crate::profile::{
    DeckSource, GameKind, GameResult, Records, Revision, SavedGame, SavedGames, Settings, Step,
};
use crate::rules::Refused;
use crate::rules::sleuth::classic::Call;
use crate::rules::sleuth::{Day, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sleuth {
    /// The site's own deck.
    pub deck: Rc<Deck>,
    pub games: SavedGames,
    /// The game on the screen. It plays on even if another tab drops it from the saved games.
    pub(super) open: Option<Rc<SavedGame>>,
    /// Made once for each change to `open`, since it can take a replay and has several readers.
    board: Option<Rc<BoardView>>,
}

/// A call or a Continue names the revision that it answers, so one that comes late does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// `new_id` is for the game, if it has to be dealt.
    Open {
        which: GameChoice,
        new_id: u64,
    },
    Close,
    Call(Revision, Call),
    /// A wait ends, by a timer or by a press.
    Continue(Revision),
    /// Another try at the open game's deal, from this round.
    Replay {
        round: u32,
        new_id: u64,
    },
    Abandon {
        id: u64,
    },
}

/// A game to put on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameChoice {
    Saved {
        id: u64,
    },
    New(Setup, Rc<Deck>, DeckSource),
    /// Saved or new, as may be.
    Daily(Day),
}

/// What a link to `/play` comes to, on this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    Saved {
        id: u64,
    },
    Unplayed(Deal),
    /// A friend's link to today's Daily is this player's first attempt at it.
    TodaysDaily,
    /// The link has no seed, so it needs a fresh one.
    Shuffle(Deal),
    NothingSaved,
}

impl GameState for Sleuth {
    type Action = Action;
    type Saved = SavedGames;

    fn reduce(&mut self, action: Action, records: &Records) -> Result<(), Refused> {
        match action {
            Action::Open { which, new_id } => self.show(self.find_or_deal(which, new_id, records)?),
            Action::Close => self.set_open(None),
            Action::Call(revision, call) => {
                let mut game = self.open_at(revision)?;
                game.call(call)?;
                self.show(game);
            }
            Action::Continue(revision) => {
                let mut game = self.open_at(revision)?;
                game.advance()?;
                self.show(game);
            }
            Action::Replay { round, new_id } => {
                self.show(self.finished().ok_or(Refused)?.replay(new_id, round));
            }
            Action::Abandon { id } => self.games.remove(id),
        }
        Ok(())
    }

    fn saved(&self) -> &SavedGames {
        &self.games
    }

    /// When another tab plays the open game further, this one follows, so that a stale tab
    /// neither undoes moves nor gives a second try.
    fn catch_up(&mut self, games: SavedGames) -> bool {
        self.games = games;
        let open = self.open.as_ref();
        let further = open.and_then(|open| self.games.all().find(|it| it.is_further_than(open)));
        let Some(further) = further else { return false };
        self.set_open(Some(further.clone()));
        true
    }

    /// A game is assisted from the moment that hints are on show.
    fn follow_settings(&mut self, settings: &Settings) {
        if let Some(open) = self.open.as_deref()
            && settings.hints
            && open.step() == Step::Choosing
            && !open.assisted
        {
            let mut game = open.clone();
            game.assisted = true;
            self.show(game);
        }
    }

    fn result(&self) -> Option<GameResult> {
        self.open.as_ref()?.result()
    }
}

impl Sleuth {
    pub fn new(deck: Rc<Deck>) -> Self {
        Self {
            deck,
            games: SavedGames::default(),
            open: None,
            board: None,
        }
    }

    /// The open game, as the screen may show it.
    pub fn board(&self) -> Option<Rc<BoardView>> {
        self.board.clone()
    }

    /// The whole of the open game, once it is over and has no secrets left.
    pub fn finished(&self) -> Option<&SavedGame> {
        self.open.as_deref().filter(|game| !game.in_progress())
    }

    /// Whether a link's `deck=`, or its lack of one, means the site's own deck.
    pub fn is_site_deck(&self, fingerprint: Option<&str>) -> bool {
        fingerprint.is_none_or(|fingerprint| fingerprint == self.deck.fingerprint())
    }

    pub fn look_up(&self, request: Request, records: &Records, today: Day) -> Lookup {
        let saved = |game: &Rc<SavedGame>| Lookup::Saved { id: game.id };
        let mut games = self.games.regular();
        match request {
            Request::Resume => games.next().map_or(Lookup::NothingSaved, saved),
            Request::Shuffle(deal) => Lookup::Shuffle(deal),
            Request::Exact(deal) => {
                let daily = deal.setup == today.setup() && self.is_site_deck(deal.deck.as_deref());
                match games.find(|game| deal.matches(game)) {
                    Some(game) => saved(game),
                    None if daily && !records.days.contains(today) => Lookup::TodaysDaily,
                    None => Lookup::Unplayed(deal),
                }
            }
        }
    }

    fn find_or_deal(
        &self,
        which: GameChoice,
        id: u64,
        records: &Records,
    ) -> Result<SavedGame, Refused> {
        let mut game = match which {
            GameChoice::Saved { id } => return Ok((**self.games.get(id).ok_or(Refused)?).clone()),
            GameChoice::New(setup, deck, source) => {
                SavedGame::new(id, GameKind::Regular, &deck, source, setup)
            }
            GameChoice::Daily(day) => {
                let kind = GameKind::Daily(day);
                if let Some(saved) = self.games.all().find(|game| game.kind == kind) {
                    return Ok((**saved).clone());
                }
                SavedGame::new(id, kind, &self.deck, DeckSource::Site, day.setup())
            }
        };
        game.assisted = game.is_repeat(records);
        Ok(game)
    }

    fn open_at(&self, revision: Revision) -> Result<SavedGame, Refused> {
        let open = self.open.as_deref().filter(|it| it.revision() == revision);
        open.cloned().ok_or(Refused)
    }

    fn show(&mut self, game: SavedGame) {
        let game = self.games.keep(game);
        self.set_open(Some(game));
    }

    fn set_open(&mut self, game: Option<Rc<SavedGame>>) {
        self.board = game.as_deref().map(BoardView::of).map(Rc::new);
        self.open = game;
    }
}
