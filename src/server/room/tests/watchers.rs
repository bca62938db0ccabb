use super::*;
use crate::protocol::MAX_WATCHERS;

impl TestRoom {
    /// The ids of the players, and of the watchers who have not gone.
    fn lists(&self) -> (Vec<PlayerId>, Vec<PlayerId>) {
        let (players, watchers) = self.room.lists(&self.attendance);
        let players = players.iter().map(|it| it.id).collect();
        (players, watchers.iter().map(|it| it.id).collect())
    }

    fn go(&mut self, person: PlayerId) {
        self.attendance.depart(person);
        self.attendance.now += GONE_AFTER;
    }
}

#[test]
fn latecomers_get_the_free_seats_at_the_next_deal_in_the_order_that_they_asked() {
    // Two people and a computer.
    let mut table = TestRoom::dealt(3);
    let [onlooker, last, gone, first, second] =
        [false, false, true, true, true].map(|wants_seat| table.watch(9, wants_seat).unwrap());
    table.act(last, Action::WantSeat(true)).unwrap();
    table.go(gone);
    while table.step() {}
    assert_eq!(table.lists().0, [0, 1, 2]);
    (0..2).for_each(|player| table.act(player, Action::Rematch).unwrap());
    assert_eq!(
        table.lists(),
        (vec![0, 1, first, second], vec![onlooker, last])
    );

    while table.step() {}
    assert_eq!(table.room.results_for(&token(9)).len(), 2);
    for action in [Action::BackToLobby, Action::Unseat(first)] {
        table.act(0, action).unwrap();
    }
    assert_eq!(
        table.lists(),
        (vec![0, 1, second, last], vec![onlooker, first])
    );
}

#[test]
fn a_rematch_seats_nobody_for_whom_the_deck_has_no_card() {
    let mut table = TestRoom::new(2, 0);
    let deck = Rc::new(samples::of(&[[1, 2], [2, 1]]));
    table.room.use_deck(0, deck, &table.attendance).unwrap();
    table.act(0, Action::Deal).unwrap();
    let watcher = table.watch(9, true).unwrap();
    while table.step() {}
    (0..2).for_each(|player| table.act(player, Action::Rematch).unwrap());
    assert_eq!(table.lists(), (vec![0, 1], vec![watcher]));
}

#[test]
fn a_host_with_no_seat_still_runs_the_room() {
    let mut table = TestRoom::new(1, 0);
    for action in [Action::AllowWatching(false), Action::Unseat(0)] {
        table.act(0, action).unwrap();
    }
    (0..2).for_each(|_| table.act(0, Action::AddComputer(Level::Easy)).unwrap());
    assert_eq!(table.act(0, Action::Deal), Err(Refusal::NotNow));
    let pupil = table.join(1, "").unwrap();
    assert_eq!(
        table.act(pupil, Action::Unseat(pupil)),
        Err(Refusal::NoWatching)
    );
    assert_eq!(table.act(pupil, Action::Deal), Err(Refusal::NotNow));

    table.act(0, Action::Deal).unwrap();
    table.go(pupil);
    table.act(0, Action::StandIn(pupil)).unwrap();
    while table.step() {}
    assert_eq!(table.view(0).results, []);
    for action in [
        Action::BackToLobby,
        Action::Remove(pupil),
        Action::WantSeat(true),
    ] {
        table.act(0, action).unwrap();
    }
    assert_eq!(table.lists(), (vec![1, 2, 0], vec![]));
}

#[test]
fn the_host_removes_a_watcher_or_forbids_them_all_in_mid_game() {
    let mut table = TestRoom::dealt(2);
    let [first, second] = [8, 9].map(|it| table.watch(it, false).unwrap());
    for action in [Action::Remove(second), Action::AllowWatching(false)] {
        assert!([1, first].iter().all(|&by| table.act(by, action).is_err()));
    }
    table.act(0, Action::Remove(second)).unwrap();
    assert_eq!(table.lists().1, [first]);
    assert_eq!(table.watch(9, false), Err(Refusal::Removed));
    table.act(0, Action::AllowWatching(false)).unwrap();
    assert_eq!(table.room.view(first, &table.attendance), None);
    assert_eq!(table.watch(8, false), Err(Refusal::NoWatching));
    assert_eq!(table.join(8, ""), Err(Refusal::NoSeatOrWatching));
    table.act(0, Action::AllowWatching(true)).unwrap();
    assert!(table.watch(9, false).is_ok());
}

#[test]
fn a_watcher_who_came_early_does_not_become_the_host_of_a_later_player() {
    let mut table = TestRoom::new(1, 0);
    let (watcher, player) = (table.watch(8, false).unwrap(), table.join(9, "").unwrap());
    table.act(0, Action::Leave).unwrap();
    assert_eq!(table.view(watcher).host, player);
    table.act(player, Action::Remove(watcher)).unwrap();
}

#[test]
fn after_a_restart_a_seat_goes_only_to_a_watcher_who_has_come_back() {
    let mut table = TestRoom::new(4, 0);
    let [absent, back] = [8, 9].map(|it| table.watch(it, true).unwrap());
    table.attendance = table.room.attendance(0);
    [0, back]
        .into_iter()
        .for_each(|it| table.attendance.arrive(it));
    table.act(0, Action::Remove(1)).unwrap();
    assert_eq!(table.lists(), (vec![0, 2, 3, back], vec![absent]));
}

#[test]
fn a_watcher_can_neither_speak_nor_meddle_nor_hold_up_the_players() {
    let mut table = TestRoom::dealt(0);
    table.attendance.now += IDLE_AFTER;
    let watcher = table.watch(9, false).unwrap();
    table.act(watcher, Action::WantSeat(true)).unwrap();
    assert_eq!(table.view(1).players[0].presence, Presence::Idle);

    (0..2).for_each(|player| table.go(player));
    assert_eq!(table.view(watcher).host, 0);
    let actions = [
        Action::StandIn(0),
        Action::React(Reaction::Curses),
        Action::TakeSeatBack,
    ];
    assert!(actions.iter().all(|&it| table.act(watcher, it).is_err()));
}

#[test]
fn at_the_limit_a_watcher_who_has_gone_makes_way_unless_the_room_is_theirs() {
    let mut table = TestRoom::new(2, 0);
    table.act(0, Action::Unseat(0)).unwrap();
    let admitted = (10..100).map_while(|it| table.watch(it, false).ok());
    let admitted: Vec<_> = admitted.collect();
    assert_eq!(admitted.len() + 1, MAX_WATCHERS);
    table.go(0);
    assert_eq!(table.watch(100, false), Err(Refusal::TooManyWatchers));
    table.go(admitted[5]);
    table.watch(100, false).unwrap();
    assert!(table.room.has(0) && !table.room.has(admitted[5]));
}

#[test]
fn a_room_closes_with_its_last_player_unless_someone_is_still_watching() {
    for has_gone in [false, true] {
        let mut table = TestRoom::dealt(1);
        let watcher = table.watch(9, false).unwrap();
        if has_gone {
            table.go(watcher);
        }
        table.act(0, Action::Leave).unwrap();
        assert_eq!(table.room.is_deserted(), has_gone);
    }
}
