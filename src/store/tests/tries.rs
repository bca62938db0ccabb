//! Second tries at a deal, hints, and who may see what on a shared device.

use super::*;
use crate::deck::samples;
use crate::profile::{Category, DeckSource, Step};
use crate::rules::sleuth::Variant;
use crate::rules::sleuth::{Length, Level, Move, Opponent, Setup};

fn friends() -> Setup {
    Setup::against(Opponent::Friend, Length::Quick, 88)
}

#[test]
fn hints_mark_the_game_that_they_are_asked_for_in_and_those_dealt_afterwards() {
    let storage = Memory::default();
    let [mut waiting, mut page] = [tab(&storage), tab(&storage)];
    waiting.deal(1, hard(6));
    waiting.step();
    page.deal(2, hard(7));
    page.set(Setting::Hints(true));
    assert!(page.game().assisted);
    page.deal(3, hard(8));
    assert!(page.game().assisted);

    waiting.sync(Some("settings"));
    waiting.show(GameChoice::Saved { id: 1 }, 4);
    let board = waiting.classic_board();
    assert!(!board.has_hints(&waiting.state.settings));
    waiting.play_out();
    assert!(!waiting.game().assisted);
}

#[test]
fn a_second_tab_on_a_game_cannot_wipe_out_its_hints() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.deal(1, hard(7));
    let mut other = tab(&storage);
    other.show(GameChoice::Saved { id: 1 }, 0);
    other.set(Setting::Hints(true));
    page.sync(Some("game/1"));
    page.step();
    assert!(page.game().assisted);
}

#[test]
fn cards_that_have_been_seen_are_never_dealt_again_as_unaided() {
    let easy = |seed| Setup::against(Opponent::Computer(Level::Easy), Length::Quick, seed);
    let storage = Memory::default();
    let mut page = tab(&storage);
    for (seed, steps, abandon) in [(1, 1, false), (2, 1, true), (3, 9999, false)] {
        page.deal(seed, hard(seed));
        (0..steps).for_each(|_| _ = page.step());
        assert!(!page.game().assisted);
        if abandon {
            page.dispatch(Action::Abandon { id: seed });
        }
        let mut later = tab(&storage);
        later.deal(seed + 10, easy(seed));
        assert!(later.game().assisted);
    }

    // Looking ahead in a second try spoils the first.
    let mut page = tab(&storage);
    page.show(GameChoice::Saved { id: 1 }, 0);
    assert!(!page.game().assisted);
    page.show(GameChoice::Saved { id: 11 }, 0);
    (0..3).for_each(|_| _ = page.step());
    page.show(GameChoice::Saved { id: 1 }, 0);
    assert!(page.game().assisted);
}

#[test]
fn a_replay_is_assisted_and_leaves_the_finished_game_at_its_address() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.deal(1, hard(8));
    let replay = || Action::Replay {
        round: 3,
        new_id: 2,
    };
    assert!(!page.dispatch(replay()));
    page.play_out();
    assert!(page.dispatch(replay()));
    page.show(GameChoice::Saved { id: 2 }, 0);
    assert!(page.game().assisted && page.game().round_number() == 3);
    page.play_out();

    assert_eq!(page.look_up(hard(8), None), Lookup::Saved { id: 1 });
    let state = page.state.clone();
    for game in state.games.all() {
        let request = Request::read(&state.link_to(game), Variant::Classic).unwrap();
        assert_eq!(
            state.look_up(Variant::Classic, request),
            Lookup::Saved { id: game.id }
        );
    }
    page.show(GameChoice::Saved { id: 1 }, 0);
    assert!(!page.game().assisted);
}

#[test]
fn a_shared_card_is_face_down_on_resuming_in_another_tab_and_after_looking_away() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.deal(1, friends());
    page.step();
    let mut other = tab(&storage);
    other.show(GameChoice::Saved { id: 1 }, 0);
    page.step();
    other.sync(Some("game/1"));
    assert_eq!(
        [&page, &other].map(|it| it.game().step()),
        [Step::Choosing, Step::HandOver]
    );

    page.dispatch(Action::TabHidden(true));
    page.sync(None);
    assert_eq!(page.game().step(), Step::HandOver);
    page.step();
    page.show(GameChoice::Saved { id: 1 }, 0);
    assert_eq!(page.game().step(), Step::HandOver);
}

#[test]
fn friends_keep_their_names_and_a_workshop_game_of_theirs_is_nobodys_loss() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.set(Setting::Name(1, "Bo".to_owned()));
    page.show(
        GameChoice::New(
            Variant::Classic,
            friends(),
            samples::sixteen(),
            DeckSource::Workshop,
        ),
        1,
    );
    page.set(Setting::Name(1, "Cy".to_owned()));
    let mut page = tab(&storage);
    page.show(GameChoice::Saved { id: 1 }, 0);
    assert_eq!(page.game().names, ["", "Bo"]);
    page.play_out();
    let played = |friends| {
        page.state
            .records
            .totals(&Category::workshop_deck(friends))
            .played
    };
    assert_eq!([false, true].map(played), [0, 1]);
}

#[test]
fn a_replay_is_offered_to_resume_only_once_a_move_has_been_made_in_it() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.deal(1, hard(8));
    page.play_out();
    for new_id in 2..30 {
        page.dispatch(Action::Replay {
            round: 1 + new_id as u32 % 3,
            new_id,
        });
    }
    let mut page = tab(&storage);
    assert_eq!(page.state.unfinished_games(), []);
    let resumed = page.state.look_up(Variant::Classic, Request::Resume(None));
    assert_eq!(
        (resumed, page.state.games.all().count()),
        (Lookup::Saved { id: 1 }, 11)
    );

    page.show(GameChoice::Saved { id: 29 }, 0);
    while !page.act(BoardAction::Play(Move::Classic(0))) {
        assert_eq!(page.state.unfinished_games(), []);
        assert!(page.step());
    }
    assert_eq!(tab(&storage).state.unfinished_games().len(), 1);
}
