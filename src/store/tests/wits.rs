use super::*;
use crate::deck::samples;
use crate::profile::{Category, GameKind, Rank, Step};
use crate::rules::sleuth::wits::{Choice, Daily};
use crate::rules::sleuth::{Day, Move, Seat, Variant};

impl Tab<'_> {
    fn deal_wits(&mut self, id: u64, seed: u64) {
        self.deal_variant(Variant::Wits, id, hard(seed));
    }

    fn daily(&mut self, day: Day, today: Day, id: u64) {
        self.show(self.state.daily(day, today), id);
    }
}

#[test]
fn a_reload_at_any_step_shows_the_same_board_and_the_game_counts_once() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.deal_wits(1, 7);
    let mut choices = 0;
    while page.step_as("odds") {
        let before = page.wits_board();
        choices += usize::from(before.step == Step::Choosing);
        page = tab(&storage);
        page.show(GameChoice::Saved { id: 1 }, 0);
        assert_eq!(page.wits_board(), before);
    }
    let results: Vec<_> = page.state.records.results().collect();
    let (own, theirs) = results[0].tricks.unwrap();
    assert_eq!((choices, results.len(), own + theirs), (7, 1, 7));
    assert_eq!(results[0].category, Category::wits(HARD));
}

#[test]
fn the_board_holds_back_a_trick_until_its_cards_turn() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.deal_wits(1, 7);
    let mut before = page.wits_board();
    while page.step_as("odds") {
        let board = page.wits_board();
        let (seen, was) = (&board.view.seen, &before.view.seen);
        let turned = usize::from(board.step == Step::Revealed);
        assert_eq!(seen.tricks.len(), was.tricks.len() + turned);
        assert_eq!(seen.notebook.unshown.count(), 16 - 2 * seen.tricks.len());
        assert!(turned == 1 || seen.hand.except(was.hand).count() == 0);
        before = board;
    }
}

#[test]
fn a_move_for_a_moment_that_has_passed_does_nothing() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.deal_wits(1, 7);
    let dealing = page.wits_board().revision;
    page.step_as("odds");
    let card = page.wits_board().view.seen.hand.iter().next().unwrap();
    let call = Move::Wits(Choice::Call(card, 0));
    assert!(!page.dispatch(Action::Board(dealing, BoardAction::Play(call))));
    assert!(page.dispatch(Action::Board(
        page.wits_board().revision,
        BoardAction::Play(call)
    )));
}

#[test]
fn following_mastermind_makes_par_and_only_the_first_attempt_counts() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    let status = |page: &Tab| page.state.daily_status(TODAY);
    page.daily(TODAY, TODAY, 1);
    assert_eq!(status(&page), DailyStatus::Waiting);
    (0..2).for_each(|_| _ = page.step_as("mastermind"));
    assert_eq!(status(&page), DailyStatus::Begun);
    while page.step_as("mastermind") {}
    let board = page.wits_board();
    assert_eq!(board.par, Some(board.view.seen.notebook.won[Seat::FIRST]));
    page.daily(TODAY, TODAY, 2);
    assert_eq!(
        (page.wits_board().id, status(&page)),
        (1, DailyStatus::Done)
    );
    assert_eq!(
        (
            page.state.records.days().streak(TODAY),
            Rank::of(&page.state.records).points
        ),
        (1, 10)
    );
}

#[test]
fn a_past_day_is_the_same_deal_but_leaves_streak_and_rank_alone() {
    let (storage, yesterday) = (Memory::default(), TODAY.plus(-1));
    let mut page = tab(&storage);
    let daily = Daily::on(yesterday, &samples::sixteen());
    let choice = GameChoice::Daily(GameKind::Past(yesterday), daily);
    assert_eq!(page.state.daily(yesterday, TODAY), choice);
    page.show(choice, 1);
    while page.step_as("mastermind") {}
    let records = &page.state.records;
    assert_eq!(
        (records.days().best_streak(), Rank::of(records).points),
        (0, 0)
    );
    assert_eq!(page.state.daily_status(yesterday), DailyStatus::DoneLate);
}

#[test]
fn a_daily_under_way_at_midnight_is_offered_and_counts_for_its_own_day() {
    let (storage, tomorrow) = (Memory::default(), TODAY.next());
    let mut page = tab(&storage);
    let offered = |today: Day| tab(&storage).state.overnight_daily(today).map(|it| it.id);
    page.daily(TODAY, TODAY, 1);
    assert_eq!(offered(tomorrow), None);
    (0..3).for_each(|_| _ = page.step_as("odds"));
    assert_eq!([TODAY, tomorrow].map(offered), [None, Some(1)]);
    page.daily(tomorrow, tomorrow, 2);
    assert_eq!(offered(tomorrow), None);
    page.daily(TODAY, tomorrow, 3);
    while page.step_as("odds") {}
    assert!(page.state.records.days().contains(TODAY));
}

#[test]
fn the_two_games_keep_their_saves_apart_and_one_seed_spoils_neither() {
    let storage = Memory::default();
    let mut classic = tab(&storage);
    classic.deal(1, hard(7));
    classic.play_out();
    classic.deal(2, hard(8));
    let mut page = tab(&storage);
    page.deal_wits(3, 7);
    assert!(!page.wits_board().assisted);

    classic.sync(None);
    let open = |page: &Tab| {
        let games = page.state.unfinished_games();
        games
            .iter()
            .map(|it| (it.id, it.variant))
            .collect::<Vec<_>>()
    };
    assert_eq!(open(&classic), [(3, Variant::Wits), (2, Variant::Classic)]);
    classic.step();
    assert_eq!(open(&classic)[0], (2, Variant::Classic));
    assert!(classic.dispatch(Action::Abandon { id: 3 }));
    page = tab(&storage);
    page.deal_wits(4, 7);
    assert!(page.wits_board().assisted);
}

#[test]
fn a_replay_from_the_rivals_call_starts_with_its_card_laid() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.deal_wits(1, 7);
    while page.step_as("odds") {}
    let tricks = page.wits_board().view.seen.tricks.clone();
    assert!(page.dispatch(Action::Replay {
        round: 4,
        new_id: 2
    }));
    page.show(GameChoice::Saved { id: 2 }, 0);
    let board = page.wits_board();
    assert_eq!(board.view.seen.tricks, tricks[..3]);
    assert_eq!(
        (board.replying_to(), board.assisted),
        (Some(tricks[3].attribute), true)
    );
}

#[test]
fn a_link_has_no_length_and_a_day_must_be_a_date() {
    let query = |text| serde_urlencoded::from_str::<Query>(text).unwrap();
    let read = |text| Request::read(&query(text), Variant::Wits);
    assert_eq!(
        read("level=hard&seed=1&length=quick"),
        read("level=hard&seed=1")
    );
    assert_eq!(query("day=2026-12-25).").day(), Ok(Some(Day(20_812))));
    assert!(
        query("day=soon")
            .day()
            .unwrap_err()
            .contains("“soon” is not a date")
    );
}

#[test]
fn browsing_the_calendar_neither_mends_a_streak_nor_drops_todays_result() {
    let (storage, missed) = (Memory::default(), TODAY.plus(-1));
    let mut page = tab(&storage);
    page.daily(missed, missed, 1);
    page.daily(TODAY, TODAY, 2);
    while page.step_as("odds") {}
    page.daily(missed, TODAY, 3);
    while page.step_as("odds") {}
    assert_eq!(page.state.records.days().streak(TODAY), 1);

    let daily = Daily::on(missed, &samples::sixteen());
    for ago in 2..14 {
        page.show(
            GameChoice::Daily(GameKind::Past(TODAY.plus(-ago)), daily.clone()),
            10 + ago as u64,
        );
    }
    assert_eq!(page.state.daily(TODAY, TODAY), GameChoice::Saved { id: 2 });
}
