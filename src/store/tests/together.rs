//! People who share a device, and challenges.

use super::*;
use crate::profile::{Category, Step};
use crate::rules::Ending;
use crate::rules::sleuth::wits::{Cards, Choice};
use crate::rules::sleuth::{
    BySeat, Calling, Challenge, Length, Level, Move, Occupant, Opponent, Seat, Setup, Variant,
};

const PERSON: Occupant = Occupant::Person;
const HARD: Occupant = Occupant::Computer(Level::Hard);

fn seated(seats: &[Occupant], seed: u64) -> Setup {
    let seats = BySeat::new(seats.to_vec()).unwrap();
    Setup {
        seats,
        ..hard(seed)
    }
}

#[test]
fn a_shared_table_shows_a_card_only_to_the_person_who_is_calling_with_it() {
    for seed in 0..6 {
        let storage = Memory::default();
        let mut tab = tab(&storage);
        tab.set(Setting::Name(3, "Di".to_owned()));
        tab.deal(1, seated(&[PERSON, HARD, PERSON, PERSON], seed));
        assert_eq!(tab.game().names, ["", "", "", "Di"]);
        let mut before = Step::Dealing;
        while tab.step() {
            let board = tab.classic_board();
            let is_own_call = before == Step::Choosing && board.step == Step::Called;
            assert_eq!(
                board.view.card.is_some(),
                board.step == Step::Choosing || is_own_call
            );
            assert!(board.step != Step::Choosing || before == Step::HandOver);
            before = board.step;
        }
        assert_eq!(tab.state.records.totals(&Category::table(true)).played, 1);
    }
}

#[test]
fn turns_outlast_a_reload_a_replay_and_play_again_but_not_a_change_to_a_rival() {
    let storage = Memory::default();
    let mut tab = tab(&storage);
    let mut setup = seated(&[PERSON, PERSON], 7);
    (setup.calling, setup.length) = (Calling::Turns, Length::Quick);
    tab.deal(1, setup);
    let mut handed_to = Vec::new();
    while tab.step() {
        let board = tab.classic_board();
        handed_to.extend((board.step == Step::HandOver).then_some(board.view.seat));
        assert_eq!(super::tab(&storage).state.games, tab.state.games);
    }
    assert!(handed_to.len() >= 8 && handed_to.windows(2).all(|it| it[0] != it[1]));
    assert_eq!(tab.game().replay(2, 3).game().setup(), setup);

    let next = |seats| {
        let deal = Deal::after(&tab.game(), &tab.state.deck).with_seats(seats);
        (deal.setup.calling, deal.setup.length)
    };
    assert_eq!(next(setup.seats), (Calling::Turns, Length::Quick));
    assert_eq!(next(hard(7).seats), (Calling::Winner, Length::Full));
}

#[test]
fn nobody_has_to_watch_the_computers_once_they_are_out() {
    let mut cut_short = 0;
    for seed in 0..12 {
        let storage = Memory::default();
        let mut tab = tab(&storage);
        tab.deal(1, seated(&[PERSON, HARD, HARD], seed));
        while tab.game().game().is_in(Seat::FIRST) && tab.step() {}
        if tab.game().result().is_none() {
            assert!(tab.step() && tab.step() && !tab.step());
            assert_eq!(tab.classic_board().ending, Some(Ending::Lost));
            assert_eq!(tab.state.records.totals(&Category::table(false)).played, 1);
            cut_short += 1;
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn two_people_play_wits_and_each_sees_only_their_own_hand_after_asking_for_it() {
    let storage = Memory::default();
    let mut tab = tab(&storage);
    let setup = seated(&[PERSON, PERSON], 7);
    tab.deal_variant(Variant::Wits, 1, setup);
    let mut hand_overs = 0;
    while tab.wits_board().step != Step::Over {
        let (board, game) = (tab.wits_board(), tab.state.open.clone().unwrap());
        let (seen, seat) = (&board.view.seen, game.game().progress().turn);
        let action = match (board.step, seen.hand.iter().next()) {
            (Step::Choosing, Some(card)) => {
                assert_eq!(*seen, game.game().as_wits().unwrap().view(seat));
                let choice = board
                    .replying_to()
                    .map_or(Choice::Call(card, 0), |_| Choice::Answer(card));
                BoardAction::Play(Move::Wits(choice))
            }
            (step, _) => {
                assert_eq!((seen.hand, seen.laid), (Cards::default(), None));
                hand_overs += usize::from(step == Step::HandOver);
                if step == Step::HandOver {
                    BoardAction::RevealCard
                } else {
                    BoardAction::Continue
                }
            }
        };
        assert!(tab.dispatch(Action::Board(board.revision, action)));
        assert_eq!(super::tab(&storage).state.games, tab.state.games);
    }
    assert_eq!(hand_overs, 14);
    let category = Category::wits(Opponent::Friend);
    assert_eq!(tab.state.records.totals(&category).played, 1);
}

#[test]
fn a_challenge_is_kept_with_its_game_and_a_torn_one_costs_only_a_notice() {
    let (theirs, ours) = (Memory::default(), Memory::default());
    let mut sender = tab(&theirs);
    sender.deal(1, hard(7));
    sender.play_out();
    let sent = Challenge::new(sender.game().game().clone()).unwrap();
    let sent = sent.signed("Ada".to_owned());
    let link = |moves| ChallengeLink {
        moves,
        sender: "Ada".to_owned(),
    };

    sender.dispatch(Action::Challenge(link(sent.write())));
    assert_eq!(sender.game().challenge, None);

    let mut friend = tab(&ours);
    friend.deal(2, hard(7));
    friend.dispatch(Action::Challenge(link(sent.write() + "0")));
    assert!(
        friend.state.notices[0]
            .to_string()
            .contains("no score to beat")
    );
    assert_eq!(friend.game().challenge, None);
    let mut second_tab = tab(&ours);
    second_tab.show(GameChoice::Saved { id: 2 }, 0);
    friend.dispatch(Action::Challenge(link(sent.write())));
    assert!(!friend.game().assisted);
    // A move in a tab that was already open must not write the challenge away.
    second_tab.sync(Some("game/2"));
    assert!(second_tab.step());

    let mut later = tab(&ours);
    later.show(GameChoice::Saved { id: 2 }, 3);
    assert_eq!(later.classic_board().to_beat, Some(sent.score()));
    assert_eq!(later.game().replay(4, 1).challenge.as_deref(), Some(&sent));
}
