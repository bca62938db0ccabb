//! Sleuth's part of the store: the deck, the saved games and the one on the screen.

use std::rc::Rc;

use super::{Board, BoardAction, GameState, Setting, Shared, SharedAction, Viewable};
use crate::deck::Deck;
use crate::profile::{
    AllGames, Bookmark, DeckSource, GameKind, GameResult, Revision, SavedGame, SavedGames,
};
use crate::rules::Refused;
use crate::rules::sleuth::wits::Daily;
use crate::rules::sleuth::{Challenge, Setup, classic};

const TORN: &str = "The moves in this link make no whole game of this deal, so there is no score \
    to beat. It may have been cut short. You can still play the deal.";

/// `G` is the one of the two games that the page plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sleuth<G: Viewable = classic::Game> {
    /// The site's own deck, as it is today.
    pub deck: Rc<Deck>,
    pub games: AllGames,
    /// The game on the screen. It plays on even if another tab drops it from the saved games.
    pub(super) open: Option<Rc<SavedGame<G>>>,
    /// Made once for each change to `open`, since it can take a replay and has several readers.
    board: Option<Rc<Board<G::View>>>,
}

/// A move names the revision that it answers, so one that comes late does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<Move> {
    /// `new_id` is for the game, if it has to be dealt.
    Open {
        which: GameChoice,
        new_id: u64,
    },
    Close,
    /// The open game's link carries these moves, of a game to beat.
    Challenge(String),
    Board(Revision, BoardAction<Move>),
    /// Saves another try at the open game's deal, from this round.
    Replay {
        round: u32,
        new_id: u64,
    },
    /// Gives up a saved game of either kind.
    Abandon {
        id: u64,
    },
}

/// A game to put on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameChoice {
    Saved { id: u64 },
    New(Setup, Rc<Deck>, DeckSource),
    Daily(GameKind, Daily),
}

impl<G: Viewable> GameState for Sleuth<G> {
    type Action = Action<G::Action>;
    type Saved = AllGames;
    const IS_SLEUTH: bool = true;

    fn reduce(&mut self, action: Self::Action, shared: &mut Shared) -> Result<(), Refused> {
        match action {
            Action::Open { which, new_id } => {
                let mut game = self.find_or_deal(which, new_id, shared).ok_or(Refused)?;
                let seats = game.game().setup().seats;
                if game.names.is_empty() && seats.is_shared() {
                    let names = shared.settings.all_names().take(seats.count());
                    game.names = names.cloned().collect();
                }
                self.mark_if_spoiled(&mut game);
                game.turn_down();
                self.show(game);
            }
            Action::Close => self.set_open(None),
            Action::Challenge(moves) => {
                let mut game = self.open.as_deref().cloned().ok_or(Refused)?;
                match Challenge::read(game.game().deck().clone(), game.game().setup(), &moves) {
                    // The sender has opened their own link.
                    Ok(challenge) if challenge.game() == game.game() => {}
                    Ok(challenge) => {
                        game.challenge = Some(Rc::new(challenge));
                        self.show(game);
                    }
                    Err(Refused) => shared.reduce(SharedAction::Notify(TORN.to_owned())),
                }
            }
            Action::Board(revision, action) => {
                let mut game = self.open_at(revision)?;
                match action {
                    BoardAction::TurnUp => game.turn_up()?,
                    BoardAction::Play(next) => {
                        self.mark_if_spoiled(&mut game);
                        game.play(next)?;
                    }
                    BoardAction::Continue => game.advance()?,
                }
                self.show(game);
            }
            Action::Replay { round, new_id } => {
                let replay = self.finished().ok_or(Refused)?.replay(new_id, round);
                self.games.keep(replay);
            }
            Action::Abandon { id } => {
                let shuffle = self.games.remove(id).ok_or(Refused)?;
                shared.records_mut().abandon(shuffle);
            }
        }
        Ok(())
    }

    fn saved(&self) -> &AllGames {
        &self.games
    }

    /// When another tab plays the open game further, this one follows, so that a stale tab
    /// neither undoes moves nor gives a second try.
    fn catch_up(&mut self, games: AllGames) -> bool {
        self.games = games;
        let Some(open) = self.open.clone() else {
            return false;
        };
        let Some(mut stored) = self.own().get(open.id).map(|it| (**it).clone()) else {
            return false;
        };
        // Whoever turned a card up there may not be the one looking here.
        stored.turn_down();
        let (moved, assisted) = (stored.is_further_than(&open), stored.assisted);
        let mut game = if moved { stored } else { (*open).clone() };
        game.assisted = assisted || open.assisted;
        if game != *open {
            self.set_open(Some(Rc::new(game)));
        }
        moved
    }

    fn hear(&mut self, action: &SharedAction) {
        let Some(mut game) = self.open.as_deref().cloned() else {
            return;
        };
        match action {
            // Only an assisted game shows hints, so switching them on elsewhere spoils none.
            SharedAction::Set(Setting::Hints(true)) if game.result().is_none() => {
                game.assisted = true;
                self.show(game);
            }
            SharedAction::TabHidden(true) => {
                game.turn_down();
                self.set_open(Some(Rc::new(game)));
            }
            _ => {}
        }
    }

    fn result(&self) -> Option<GameResult> {
        self.open.as_ref()?.result()
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.games.bookmark()
    }
}

impl<G: Viewable> Sleuth<G> {
    pub fn new(deck: Rc<Deck>) -> Self {
        Self {
            deck,
            games: AllGames::default(),
            open: None,
            board: None,
        }
    }

    /// The saves of the game that the page plays.
    pub fn own(&self) -> &SavedGames<G> {
        G::among(&self.games)
    }

    /// The open game, as the screen may show it.
    pub fn board(&self) -> Option<Rc<Board<G::View>>> {
        self.board.clone()
    }

    /// The whole of the open game, once it is over and has no secrets left.
    pub fn finished(&self) -> Option<&SavedGame<G>> {
        self.open.as_deref().filter(|game| !game.in_progress())
    }

    fn find_or_deal(&self, which: GameChoice, id: u64, shared: &Shared) -> Option<SavedGame<G>> {
        let mut game = match which {
            GameChoice::Saved { id } => return self.own().get(id).map(|it| (**it).clone()),
            GameChoice::New(setup, deck, source) => {
                SavedGame::new(id, GameKind::Regular, &deck, source, setup)
            }
            GameChoice::Daily(kind, Daily { deck, setup, par }) => {
                // Another tab may have dealt it meanwhile.
                if let Some(saved) = self.own().of_kind(kind).next() {
                    return Some((**saved).clone());
                }
                let mut game = SavedGame::new(id, kind, &deck, DeckSource::Site, setup);
                game.par = Some(par);
                game
            }
        };
        game.assisted = shared.settings.hints || game.is_repeat(&shared.records);
        Some(game)
    }

    /// A game is assisted if another try has shown the cards that it has yet to reach.
    fn mark_if_spoiled(&self, game: &mut SavedGame<G>) {
        if game.result().is_none() {
            game.assisted |= self.own().all().any(|other| game.is_spoiled_by(other));
        }
    }

    fn open_at(&self, revision: Revision) -> Result<SavedGame<G>, Refused> {
        let open = self.open.as_deref().filter(|it| it.revision() == revision);
        open.cloned().ok_or(Refused)
    }

    fn show(&mut self, game: SavedGame<G>) {
        let game = self.games.keep(game);
        self.set_open(Some(game));
    }

    fn set_open(&mut self, game: Option<Rc<SavedGame<G>>>) {
        self.board = game.as_deref().map(Board::of).map(Rc::new);
        self.open = game;
    }
}
