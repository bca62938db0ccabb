//! A page in a room. The server's part is played by the rules alone.

use std::rc::Rc;

use super::sleuth_tab::hard;
use super::*;
use crate::deck::samples;
use crate::profile::{Category, DeckSource, GameKind, SavedGame, Step};
use crate::protocol::{Code, Dealt, Hello, Move, Refusal, Reply, Room, Token, Transcript};
use crate::rules::sleuth::{Length, Player, Seat, SleuthGame, Variant, classic, wits};
use crate::rules::{Dice, Playable};
use crate::store::online::{Action, EitherBoard, Event, Online, Status, Visit};

fn code() -> Code {
    Code::from_random(7)
}

fn joined(storage: &Memory) -> Tab<'_, Online> {
    let mut tab = Tab::open(Online::default(), storage);
    let (token, name) = (Token::from_random([1, 2]), String::new());
    tab.play(Action::Knock(code(), Hello::Join { token, name }, 5));
    tab.play(Action::Heard(Reply::Deck(samples::sixteen())));
    tab.tell(None);
    tab
}

fn classic_transcript(game: &classic::Game) -> Transcript {
    Transcript::Classic(classic::Transcript::of(&game.view(Seat::FIRST)))
}

fn wits_transcript(game: &wits::Game) -> Transcript {
    Transcript::Wits(wits::Transcript::of(game, Seat::FIRST))
}

impl Tab<'_, Online> {
    fn visit(&self) -> &Visit {
        self.state.game.visit.as_ref().unwrap()
    }

    fn tell(&mut self, transcript: Option<Transcript>) {
        self.play(Action::Heard(Reply::Room(Rc::new(Room {
            you: 0,
            host: 0,
            players: Vec::new(),
            variant: Variant::Classic,
            length: Length::Full,
            has_own_deck: false,
            game: transcript.map(|transcript| Dealt {
                id: 9,
                turn: None,
                had_stand_in: false,
                transcript,
            }),
        }))));
    }

    fn act(&mut self, action: BoardAction<Move>) -> bool {
        self.play(Action::Board(self.visit().moment().unwrap().1, action))
    }

    fn hear(&mut self, event: Event) -> Status {
        self.play(Action::Connection(event));
        self.visit().connection.status
    }
}

/// Plays one deal here and online at once. The server has always made the computer's moves.
fn shows_what_a_local_game_would<G: Viewable<Action: Into<Move>>>(
    transcript: fn(&G) -> Transcript,
    either: fn(Rc<Board<G::View>>) -> EitherBoard,
) {
    for seed in 0..4 {
        let (storage, deck) = (Memory::default(), samples::sixteen());
        let setup = crate::rules::sleuth::Setup {
            length: Length::Quick,
            ..hard(seed)
        };
        let mut local = SavedGame::<G>::new(9, GameKind::Regular, &deck, DeckSource::Site, setup);
        let mut tab = joined(&storage);
        tab.play(Action::Heard(Reply::Deck(local.game().deck().clone())));
        tab.tell(Some(transcript(local.game())));
        loop {
            let expected = Board {
                is_online: true,
                ..Board::of(&local)
            };
            assert_eq!(tab.visit().board, Some(either(Rc::new(expected))));
            match (local.step(), local.game().move_by(Player::ODDS)) {
                (Step::Over, _) => break,
                (Step::Choosing, Some(next)) => {
                    assert!(tab.act(BoardAction::Play(next.into())));
                    assert!(!tab.act(BoardAction::Play(next.into())));
                    local.play(next).unwrap();
                    let mut server = local.game().clone();
                    while let Some(next) = server.computer_move() {
                        server.apply(next).unwrap();
                    }
                    tab.tell(Some(transcript(&server)));
                    assert_eq!(tab.visit().pending, None);
                }
                _ => assert!(tab.act(BoardAction::Continue) && local.advance().is_ok()),
            }
        }
        tab.tell(Some(transcript(local.game())));
        let totals = tab
            .state
            .shared
            .records
            .totals(&Category::online(G::VARIANT));
        assert_eq!(totals.played, 1);
    }
}

#[test]
fn an_online_game_shows_just_what_a_local_one_would() {
    shows_what_a_local_game_would(classic_transcript, EitherBoard::Classic);
    shows_what_a_local_game_would(wits_transcript, EitherBoard::Wits);
}

#[test]
fn a_move_waits_through_a_lost_connection_until_it_is_answered() {
    let storage = Memory::default();
    let (mut tab, mut game) = (
        joined(&storage),
        classic::Game::new(samples::sixteen(), hard(7)),
    );
    tab.tell(Some(classic_transcript(&game)));
    tab.act(BoardAction::Continue);
    tab.act(BoardAction::Play(Move::Classic(1)));
    assert_eq!(
        [tab.hear(Event::Dropped), tab.hear(Event::TimedOut)],
        [Status::Waiting, Status::Connecting]
    );
    assert!(matches!(tab.visit().hello, Hello::Return { .. }));
    tab.tell(Some(classic_transcript(&game)));
    assert_eq!(
        tab.visit().pending.map(|it| it.next),
        Some(Move::Classic(1))
    );
    game.apply((Seat::FIRST, 1).into()).unwrap();
    tab.tell(Some(classic_transcript(&game)));
    assert_eq!(
        (tab.visit().pending, tab.visit().moment().unwrap().1.1),
        (None, Step::Called)
    );
}

#[test]
fn a_silent_socket_is_given_up_and_each_new_try_waits_longer_up_to_a_limit() {
    let storage = Memory::default();
    let mut tab = joined(&storage);
    assert_eq!(
        [tab.hear(Event::Woke), tab.hear(Event::Heard)],
        [Status::Pinged, Status::Live]
    );
    assert_eq!(tab.hear(Event::TimedOut), Status::Pinged);
    let fail = |_| {
        assert_eq!(tab.hear(Event::TimedOut), Status::Waiting);
        let wait = tab.visit().connection.wait().unwrap();
        assert_eq!(tab.hear(Event::Woke), Status::Connecting);
        wait
    };
    assert_eq!([(); 6].map(fail), [250, 500, 1000, 2000, 4000, 4000]);
}

#[test]
fn a_seat_outlasts_the_page_and_a_new_release_but_not_its_room() {
    let storage = Memory::default();
    let mut old = joined(&storage);
    old.play(Action::Heard(Reply::Closed(Refusal::Reload)));
    assert_eq!(old.hear(Event::Woke), Status::Stopped(Refusal::Reload));

    let mut tab = Tab::open(Online::default(), &storage);
    tab.play(Action::Arrive(Some(code()), 6));
    assert_eq!(tab.visit().hello, old.visit().hello);
    tab.play(Action::Heard(Reply::Closed(Refusal::NoRoom)));
    assert_eq!(tab.state.game.turned_away, Some(Refusal::NoRoom));
    assert_eq!(
        Tab::open(Online::default(), &storage)
            .state
            .game
            .tickets
            .get(&code()),
        None
    );
}

#[test]
fn no_number_in_a_transcript_can_cause_a_panic() {
    fn halfway<G: SleuthGame>() -> G {
        let mut game = G::new(samples::sixteen(), hard(7));
        (0..7).for_each(|_| game.apply(game.move_by(Player::ODDS).unwrap()).unwrap());
        game
    }
    let originals = [classic_transcript(&halfway()), wits_transcript(&halfway())];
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
        while tab.visit().board.is_some() && tab.act(BoardAction::Continue) {}
        refused += usize::from(!tab.visit().connection.is_live());
    }
    assert!(refused > 0);
}

#[test]
fn a_stale_tab_that_is_shown_the_door_leaves_a_newer_seat_alone() {
    let storage = Memory::default();
    let (mut stale, mut other) = (joined(&storage), joined(&storage));
    other.play(Action::Heard(Reply::Closed(Refusal::NoSeat)));
    let (token, name) = (Token::from_random([3, 4]), String::new());
    other.play(Action::Knock(code(), Hello::Join { token, name }, 6));
    // Until the server answers, there is no seat to return to.
    assert!(!other.state.game.tickets.has_seat_in(&code()));
    other.tell(None);
    stale.reload(None);
    stale.play(Action::Heard(Reply::Closed(Refusal::NoSeat)));
    stale.play(Action::Arrive(Some(code()), 7));
    assert_eq!(stale.visit().hello, other.visit().hello);
}

#[test]
fn a_player_who_is_still_watching_is_told_the_result_if_the_room_moves_on() {
    let storage = Memory::default();
    let (mut tab, mut game) = (
        joined(&storage),
        wits::Game::new(samples::sixteen(), hard(7)),
    );
    while let Some(next) = game.computer_move().or(game.move_by(Player::ODDS)) {
        game.apply(next).unwrap();
    }
    tab.tell(Some(wits_transcript(&game)));
    assert!(tab.state.shared.notices.is_empty());
    tab.tell(None);
    assert!(tab.state.shared.notices[0].ends_with("You lost it."));
}
