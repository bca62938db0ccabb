//! The online page in a room. The rules alone stand in for the server.

mod seats;
mod watching;

use std::rc::Rc;

use super::*;
use crate::deck::samples;
use crate::profile::{Category, DeckSource, SavedGame, Step};
use crate::protocol::{
    self, Code, Dealt, Hello, Refusal, Reply, Room, SeatResult, Token, Transcript,
};
use crate::rules::sleuth::{Calling, Game, Length, Move, Occupant, Player, Seat, Setup, Variant};
use crate::rules::{Dice, Ending};
use crate::store::online::{Event, Online, OnlineAction, RoomSession, Status};

/// A tab that is on the online page.
struct Page<'a> {
    tab: Tab<'a>,
    online: Online,
}

fn page(storage: &Memory) -> Page<'_> {
    let (tab, online) = (tab(storage), Online::default());
    Page { tab, online }
}

fn code() -> Code {
    Code::from_random(7)
}

fn joined(storage: &Memory) -> Page<'_> {
    let mut tab = page(storage);
    let (token, name) = (Token::from_random([1, 2]), String::new());
    tab.play(OnlineAction::Join(code(), Hello::Join { token, name }, 5));
    tab.play(OnlineAction::Received(Reply::Deck(samples::sixteen())));
    tab.tell(None);
    tab
}

fn transcript(game: &Game) -> Transcript {
    Transcript::of(game, Seat::FIRST)
}

fn room(transcript: Option<Transcript>) -> Room {
    Room {
        you: 0,
        host: 0,
        players: Vec::new(),
        watchers: Vec::new(),
        allows_watching: true,
        games: 0,
        variant: Variant::Classic,
        length: Length::Full,
        calling: Calling::Winner,
        has_own_deck: false,
        game: transcript.map(|transcript| Dealt {
            id: 9,
            turn: None,
            had_stand_in: false,
            stand_in_moves: 0,
            transcript,
            record: None,
        }),
        results: Vec::new(),
    }
}

impl Page<'_> {
    fn play(&mut self, action: OnlineAction) -> bool {
        self.tab.dispatch_to(&mut self.online, action)
    }

    fn session(&self) -> &RoomSession {
        self.online.session.as_ref().unwrap()
    }

    fn tell(&mut self, transcript: Option<Transcript>) {
        self.receive(room(transcript));
    }

    fn receive(&mut self, room: Room) {
        self.play(OnlineAction::Received(Reply::Room(Rc::new(room))));
    }

    fn close(&mut self, refusal: Refusal) {
        self.play(OnlineAction::Received(Reply::Closed(refusal)));
    }

    fn act(&mut self, action: BoardAction) -> bool {
        self.play(OnlineAction::Board(
            self.session().moment().unwrap().1,
            action,
        ))
    }

    fn handle(&mut self, event: Event) -> Status {
        self.play(OnlineAction::Connection(event));
        self.session().connection.status
    }
}

/// Plays one deal both locally and online. The server makes the computer's moves immediately.
#[test]
fn an_online_game_shows_just_what_a_local_one_would() {
    for (variant, seed) in Variant::ALL.into_iter().cycle().zip(0..8) {
        let (storage, deck) = (Memory::default(), samples::sixteen());
        let setup = Setup {
            length: Length::Quick,
            calling: Calling::ALL[seed as usize / 4],
            ..hard(seed)
        };
        let mut local = SavedGame::new(9, variant, &deck, DeckSource::Site, setup);
        let mut tab = joined(&storage);
        tab.play(OnlineAction::Received(Reply::Deck(
            local.game().deck().clone(),
        )));
        tab.tell(Some(transcript(local.game())));
        loop {
            let mut expected = AnyBoard::of(&local);
            match &mut expected {
                AnyBoard::Classic(board) => Rc::make_mut(board).is_online = true,
                AnyBoard::Wits(board) => Rc::make_mut(board).is_online = true,
            }
            assert_eq!(tab.session().board, Some(expected));
            match (local.step(), local.game().move_by(Player::ODDS)) {
                (Step::Over, _) => break,
                (Step::Choosing, Some(next)) => {
                    assert!(tab.act(BoardAction::Play(next)));
                    assert!(!tab.act(BoardAction::Play(next)));
                    local.play(next).unwrap();
                    let mut server = local.game().clone();
                    while let Some(next) = server.computer_move() {
                        server.play(next).unwrap();
                    }
                    tab.tell(Some(transcript(&server)));
                    assert_eq!(tab.session().pending, None);
                }
                _ => assert!(tab.act(BoardAction::Continue) && local.advance().is_ok()),
            }
        }
    }
}

#[test]
fn a_move_waits_through_a_lost_connection_until_it_is_answered() {
    let storage = Memory::default();
    let (mut tab, mut game) = (
        joined(&storage),
        Game::new(Variant::Classic, samples::sixteen(), hard(7)),
    );
    tab.tell(Some(transcript(&game)));
    tab.act(BoardAction::Continue);
    tab.act(BoardAction::Play(Move::Classic(1)));
    assert_eq!(
        [tab.handle(Event::Dropped), tab.handle(Event::TimedOut)],
        [Status::Waiting, Status::Connecting]
    );
    assert!(matches!(tab.session().hello, Hello::Return { .. }));
    tab.tell(Some(transcript(&game)));
    assert_eq!(
        tab.session().pending.map(|it| it.next),
        Some(Move::Classic(1))
    );
    game.play(Move::Classic(1)).unwrap();
    tab.tell(Some(transcript(&game)));
    assert_eq!(
        (tab.session().pending, tab.session().moment().unwrap().1.1),
        (None, Step::Called)
    );
}

#[test]
fn a_silent_socket_is_given_up_and_each_new_try_waits_longer_up_to_a_limit() {
    let storage = Memory::default();
    let mut tab = joined(&storage);
    assert_eq!(
        [tab.handle(Event::Woke), tab.handle(Event::Message)],
        [Status::Pinged, Status::Live]
    );
    assert_eq!(tab.handle(Event::TimedOut), Status::Pinged);
    let fail = |_| {
        assert_eq!(tab.handle(Event::TimedOut), Status::Waiting);
        let wait = tab.session().connection.timeout().unwrap();
        assert_eq!(tab.handle(Event::Woke), Status::Connecting);
        wait
    };
    assert_eq!(
        [(); 8].map(fail),
        [500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]
    );
}

#[test]
fn a_kept_result_is_recorded_once_and_told_to_a_player_who_missed_it() {
    let storage = Memory::default();
    let mut tab = joined(&storage);
    let result = |game| SeatResult {
        game,
        variant: Variant::Wits,
        ending: Ending::Won,
        rounds: 7,
        tricks: Some((4, 3)),
        had_stand_in: true,
    };
    for _ in 0..2 {
        let results = vec![result(1)];
        tab.receive(Room {
            results,
            ..room(None)
        });
        tab.play(OnlineAction::Received(Reply::Results(vec![
            result(1),
            result(2),
        ])));
    }
    let totals = tab
        .tab
        .state
        .records
        .totals(&Category::online(Variant::Wits));
    assert_eq!((totals.played, totals.won, totals.won_unaided), (2, 2, 0));
    tab.play(OnlineAction::Received(Reply::Results(vec![result(3)])));
    assert!(notices(&tab.tab.state).contains("You won it. A computer played part"));
}

fn person(id: u32, name: &str) -> protocol::Player {
    protocol::Player {
        id,
        name: name.to_owned(),
        ..Default::default()
    }
}

#[test]
fn a_player_who_comes_back_is_told_how_many_moves_a_computer_made() {
    let storage = Memory::default();
    let mut tab = joined(&storage);
    let game = Game::new(Variant::Classic, samples::sixteen(), hard(7));
    let mut tell = |stand_in_moves, has_stand_in| {
        let mut news = room(Some(transcript(&game)));
        news.players = vec![protocol::Player {
            has_stand_in,
            ..person(0, "")
        }];
        news.game.as_mut().unwrap().stand_in_moves = stand_in_moves;
        tab.tab.dispatch(Action::DismissNotices);
        tab.receive(news);
        notices(&tab.tab.state)
    };
    assert_eq!(
        tell(3, false),
        "While you were away, a computer made 3 moves for you."
    );
    assert_eq!(
        [tell(3, false), tell(4, true), tell(4, false)],
        ["", "", ""]
    );
    assert!(tell(5, false).contains("made a move"));
}

#[test]
fn no_number_in_a_transcript_can_cause_a_panic() {
    fn halfway(variant: Variant) -> Game {
        let mut game = Game::new(variant, samples::sixteen(), hard(7));
        (0..7).for_each(|_| game.play(game.move_by(Player::ODDS).unwrap()).unwrap());
        game
    }
    let originals = Variant::ALL.map(|it| transcript(&halfway(it)));
    let (storage, mut dice, mut refused) = (Memory::default(), Dice::new(1), 0);
    for _ in 0..400 {
        let mut text = serde_json::to_string(dice.pick(&originals)).unwrap();
        let digits: Vec<_> = text
            .match_indices(char::is_numeric)
            .map(|it| it.0)
            .collect();
        let at = *dice.pick(&digits);
        text.replace_range(at..=at, dice.pick::<&str>(&["0", "1", "3", "9", "255"]));
        let Ok(transcript) = serde_json::from_str(&text) else {
            continue;
        };
        let mut tab = joined(&storage);
        tab.tell(Some(transcript));
        while tab.session().board.is_some() && tab.act(BoardAction::Continue) {}
        refused += usize::from(!tab.session().connection.is_live());
    }
    assert!(refused > 0);
}

#[test]
fn a_player_who_is_still_watching_is_told_the_result_if_the_room_moves_on() {
    let storage = Memory::default();
    let (mut tab, mut game) = (
        joined(&storage),
        Game::new(Variant::Wits, samples::sixteen(), hard(7)),
    );
    while let Some(next) = game.computer_move().or(game.move_by(Player::ODDS)) {
        game.play(next).unwrap();
    }
    tab.tell(Some(transcript(&game)));
    assert!(tab.tab.state.notices.is_empty());
    tab.tab.dispatch(Action::ShowSettings(true));
    tab.tell(None);
    assert!(tab.tab.state.shows_settings);
    assert!(
        tab.tab.state.notices[0]
            .to_string()
            .ends_with("You lost it.")
    );
}

fn notices(state: &crate::store::State) -> String {
    let all: Vec<String> = state.notices.iter().map(ToString::to_string).collect();
    all.join(" ")
}
