//! The landing page's ways into a game, and the dialogs that lead there.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::{ask_to_abandon, describe};
use super::friends_dialog::FriendsDialog;
use super::terms::NewGame;
use crate::deck::Deck;
use crate::profile::{DeckSource, GameKind};
use crate::rules::sleuth::Variant;
use crate::store::{Action, Deal, UnfinishedGame};
use crate::ui::components::controls::button;
use crate::ui::components::{Modal, fresh_deal, room_names, room_stage};
use crate::ui::hooks::DialogHandle;
use crate::ui::i18n::{t, translated};
use crate::ui::platform::{clock, socket};
use crate::ui::route::Address;
use crate::ui::store::Store;
use crate::ui::words::deck_title;

#[derive(Clone, Copy)]
pub enum Dialog {
    Saved,
    /// It opens with this game chosen.
    Friends(Variant),
    /// Asks before abandoning the game with this id, and optionally starts a new game.
    Abandon(u64, Option<NewGame>),
}

pub struct Launcher {
    pub store: Store,
    pub go: Callback<Address>,
    /// The deck that new games are dealt from.
    pub deck: Rc<Deck>,
    pub source: DeckSource,
    /// What a link calls the deck, unless it is the detectives.
    pub link_name: Option<String>,
    pub dialog: DialogHandle<Dialog>,
}

impl Launcher {
    /// Deals a new game, but first asks about any of the same variant that is under way.
    pub fn start(&self, variant: Variant) -> Callback<NewGame> {
        let Some(id) = self.store.game_under_way(variant) else {
            return self.deal(variant);
        };
        let dialog = self.dialog.clone();
        Callback::from(move |new_game| dialog.open(Dialog::Abandon(id, Some(new_game))))
    }

    /// A button for each unfinished game. Those online come first for a day, as someone is waiting.
    pub fn resume_buttons(&self) -> Vec<Html> {
        let games = self.store.unfinished_games();
        let [fresh, stale] = self.room_buttons();
        let games = games.iter().map(|it| self.resume_button(it));
        fresh.into_iter().chain(games).chain(stale).collect()
    }

    /// The buttons for the rooms that were seen in the last day, and for the others.
    fn room_buttons(&self) -> [Vec<Html>; 2] {
        const DAY: u64 = 24 * 3_600_000;
        let mut buttons = [Vec::new(), Vec::new()];
        if !socket::has_server() {
            return buttons;
        }
        let now = clock::now();
        for (code, seat) in self.store.seats.in_play(now) {
            if let Some(room) = &seat.last_seen {
                let (names, stage) = (room_names(room), room_stage(room));
                let address = Address::from(code);
                buttons[usize::from(now.saturating_sub(seat.at) > DAY)].push(button(
                    "button primary",
                    t!("landing-resume-online", names, stage),
                    self.go.reform(move |_| address.clone()),
                ));
            }
        }
        buttons
    }

    fn resume_button(&self, game: &UnfinishedGame) -> Html {
        let address = Address::from(game);
        button(
            "button primary",
            t!("landing-resume", game = self.describe(game)),
            self.go.reform(move |_| address.clone()),
        )
    }

    /// An ordinary game also names its deck, if that is not the one on the page.
    fn describe(&self, unfinished: &UnfinishedGame) -> String {
        let game = describe(unfinished);
        let (deck, source) = (&unfinished.deck, unfinished.deck_source);
        let is_on_page = (source, deck.title()) == (self.source, self.deck.title());
        if is_on_page || unfinished.kind != GameKind::Regular {
            return game;
        }
        let deck = match source {
            DeckSource::Site => t!("landing-site-deck"),
            _ => deck_title(translated(deck, &self.store.deck).title()),
        };
        t!("landing-game-with-deck", game, deck)
    }

    pub fn open_dialog(&self) -> Option<Html> {
        Some(match self.dialog.current()? {
            Dialog::Saved => self.saved_games()?,
            Dialog::Friends(variant) => {
                let starts = Variant::ALL.map(|it| self.start(it));
                let (deck, on_close) = (self.link_name.clone(), self.dialog.closer());
                html! { <FriendsDialog {variant} {starts} {deck} {on_close} /> }
            }
            Dialog::Abandon(id, new_game) => self.abandon(id, new_game)?,
        })
    }

    fn deal(&self, variant: Variant) -> Callback<NewGame> {
        let usual = Deal::usual(variant, &self.deck, self.source);
        self.go.reform(move |(seats, terms): NewGame| {
            fresh_deal(terms.apply(usual.clone().with_seats(seats)))(seats)
        })
    }

    fn saved_games(&self) -> Option<Html> {
        let (games, rooms) = (self.store.unfinished_games(), self.room_buttons().concat());
        (games.len() + rooms.len() > 0).then(|| {
            html! {
                <Modal key="saved" title={t!("landing-open-cases")} on_close={self.dialog.closer()}>
                    for room in rooms { <div class="saved">{room}</div> }
                    for game in &games {
                        <div class="saved" role="group" aria-label={self.describe(game)}>
                            {self.resume_button(game)}
                            {button("button", t!("landing-abandon"),
                                self.dialog.opener(Dialog::Abandon(game.id, None)))}
                        </div>
                    }
                </Modal>
            }
        })
    }

    fn abandon(&self, id: u64, new_game: Option<NewGame>) -> Option<Html> {
        let game = self
            .store
            .unfinished_games()
            .into_iter()
            .find(|it| it.id == id)?;
        let on_close = match new_game {
            Some(_) => self.dialog.closer(),
            None => self.dialog.opener(Dialog::Saved),
        };
        let (store, deal, close) = (
            self.store.clone(),
            self.deal(game.variant),
            on_close.clone(),
        );
        let on_yes = Callback::from(move |_| {
            store.dispatch(Action::Abandon { id });
            close.emit(());
            if let Some(new_game) = new_game {
                deal.emit(new_game);
            }
        });
        Some(ask_to_abandon(
            self.describe(&game),
            new_game.is_some(),
            on_yes,
            on_close,
        ))
    }
}
