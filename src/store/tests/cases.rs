//! Mysteries: what the screen is told, what is stored, and what opens next.

use std::collections::BTreeMap;

use super::daily::import;
use super::*;
use crate::profile::{self, Mark, Step, Storage, Subject};
use crate::rules::sleuth::mystery::tests::casebook;
use crate::rules::sleuth::mystery::{SCENE, Slot, Suspect};
use crate::rules::sleuth::wits::Twist;
use crate::rules::sleuth::{Day, Seat};

impl Tab<'_> {
    fn begin(&mut self, slug: &str, id: u64) {
        let book = casebook();
        self.dispatch(
            self.state
                .new_try(book, book.case(slug).unwrap(), None, id, id),
        );
        let id = self.state.open_case(slug).unwrap();
        self.show(GameChoice::Saved { id }, 0);
    }

    fn view(&self) -> CaseView {
        let sealed = self.state.sealed_mystery(casebook()).unwrap();
        self.state.case_view(&sealed).unwrap()
    }

    /// Returns whether the naming was accepted.
    pub fn name(&mut self, suspect: Suspect) -> bool {
        let sealed = self.state.sealed_mystery(casebook());
        let action = sealed.and_then(|it| self.state.name_culprit_action(&it, suspect));
        action.is_some_and(|it| self.dispatch(Action::Inquiry(it)))
    }

    fn culprit(&self) -> Suspect {
        let case = self.view().case.unwrap();
        let mystery = casebook().mystery(&case, self.game().game().setup().seed);
        mystery.unwrap().culprit
    }

    fn play_cards(&mut self, player: &str) {
        while self.step_as(player) {}
    }

    fn is_open(&self, number: usize) -> bool {
        self.state
            .is_unlocked(casebook(), &casebook().cases[number - 1])
    }
}

#[test]
fn each_trick_won_shows_one_clue_and_nothing_shows_the_answer() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.begin("marrow", 1);
    let mut shown = 0;
    while page.game().in_progress() {
        assert!(!page.name(0));
        page.step_as("hard");
        shown += usize::from(page.wits_board().is_clue_won_now());
        let view = page.view();
        assert_eq!((view.clues.len(), view.solution), (shown, None));
    }
    assert!(shown > 0);
    assert_eq!(shown, page.wits_board().view.seen.notebook.won[Seat::FIRST]);
    let backup = profile::export(&storage, BTreeMap::new());
    assert!(!backup.contains("culprit"));
    assert!(page.name(0) && !page.name(1));
    assert_eq!(page.view().solution.unwrap().finding.named, 0);
}

#[test]
fn the_right_culprit_opens_the_next_case_even_after_a_lost_game() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.begin("marrow", 1);
    page.play_cards("mastermind");
    let first = page.culprit();
    page.name((first + 1) % 4);
    assert_eq!(
        page.view().solution.unwrap().finding.stars()[..2],
        [false, true]
    );
    assert!(page.is_open(1) && !page.is_open(2));

    let is_lost = |page: &mut Tab, id| {
        page.dispatch(Action::Abandon { id: id - 1 });
        page.begin("marrow", id);
        page.play_cards("easy");
        page.view().clues.len() < 4
    };
    assert!((3..30).any(|id| is_lost(&mut page, id)));
    assert_ne!(page.culprit(), first);
    page.name(page.culprit());
    let best = page.state.records.best_solution("marrow").unwrap();
    assert_eq!(best.stars()[..2], [true, false]);
    assert!(page.is_open(2) && !page.is_open(3));
}

#[test]
fn a_case_stays_open_with_its_marks_until_a_culprit_is_named() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.begin("cuckoo", 1);
    for (slot, suspect) in [(SCENE, 0), (Slot::Thing(4), 4), (Slot::Thing(4), 4)] {
        page.dispatch(Action::Inquiry(InquiryAction::Mark(slot, suspect)));
    }
    page.play_cards("odds");

    let mut later = tab(&storage);
    later.begin("cuckoo", 2);
    assert_eq!((later.game().id, later.view()), (1, page.view()));
    let marks = later.view().marks;
    let squares = [(SCENE, 0), (Slot::Thing(4), 4), (Slot::Thing(0), 0)];
    assert_eq!(
        squares.map(|(slot, suspect)| marks.get(slot, suspect)),
        [Mark::Cross, Mark::Tick, Mark::Blank]
    );
    assert!(later.state.unfinished_games()[0].is_played_out);
    later.name(0);
    assert_eq!(later.state.unfinished_games(), []);
}

#[test]
fn a_second_tab_gets_no_second_guess() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.begin("marrow", 1);
    page.play_cards("odds");
    let [mut following, mut stale] = [(); 2].map(|()| tab(&storage));
    following.begin("marrow", 2);
    stale.begin("marrow", 3);
    let culprit = page.culprit();
    page.name((culprit + 1) % 4);

    following.sync(None);
    assert!(!following.name(culprit));
    // This tab has heard nothing, so it writes its own finding over the first.
    stale.millis += 1000;
    assert!(stale.name(culprit));
    page.sync(None);
    stale.sync(None);
    for tab in [page, stale] {
        assert_eq!(tab.state.records.best_solution("marrow"), None);
        assert!(!tab.view().solution.unwrap().finding.is_right());
    }
}

#[test]
fn a_finding_that_storage_refused_is_recorded_when_its_game_is_opened() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.begin("marrow", 1);
    page.play_cards("odds");
    page.name(page.culprit());
    storage.remove("findings");

    let mut later = tab(&storage);
    assert!(!later.state.is_solved("marrow"));
    later.show(GameChoice::Saved { id: 1 }, 0);
    assert!(later.state.is_solved("marrow"));
}

#[test]
fn two_devices_keep_the_first_naming_of_one_game() {
    let [phone, laptop] = [(); 2].map(|()| Memory::default());
    let mut page = tab(&phone);
    page.begin("marrow", 1);
    page.play_cards("odds");
    import(&laptop, &phone);
    let mut other = tab(&laptop);
    other.begin("marrow", 2);
    page.name(page.culprit());
    other.millis += 1;
    other.name((page.culprit() + 1) % 4);

    let third = Memory::default();
    for (into, from) in [(&laptop, &phone), (&phone, &laptop), (&third, &laptop)] {
        import(into, from);
        let mut merged = tab(into);
        merged.show(GameChoice::Saved { id: 1 }, 0);
        assert_eq!(merged.view(), page.view());
        assert_eq!(
            merged.state.records.findings(&page.view().subject).count(),
            1
        );
    }
}

#[test]
fn a_daily_that_was_begun_without_a_mystery_carries_on_with_one() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    page.daily(TODAY, TODAY, 1);
    while page.view().clues.is_empty() {
        page.step_as("mastermind");
    }
    let mut json: serde_json::Value =
        serde_json::from_str(&storage.get("wits/1").unwrap()).unwrap();
    json["data"]
        .as_object_mut()
        .unwrap()
        .remove("inquiry")
        .unwrap();
    storage.set("wits/1", &json.to_string()).unwrap();

    let mut later = tab(&storage);
    assert_eq!(
        later.state.unfinished_games()[0].subject,
        Some(Subject::Daily(TODAY))
    );
    later.show(later.state.daily(TODAY, TODAY), 2);
    assert!(!later.act(BoardAction::Continue));
    later.dispatch(Action::Inquiry(InquiryAction::Begin));
    assert_eq!((later.game().id, later.view()), (1, page.view()));
    assert_eq!(later.game().step(), Step::Revealed);
}

#[test]
fn par_is_shown_only_when_it_is_more_than_a_win() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    let mut pars: Vec<_> = (20_812..20_818)
        .map(|day| {
            page.daily(Day(day), Day(day), day as u64);
            (page.game().par, page.wits_board().par)
        })
        .collect();
    pars.sort();
    pars.dedup();
    assert_eq!(pars, [(Some(4), None), (Some(5), Some(5))]);
}

#[test]
fn a_partner_is_a_detective_that_has_been_won_with_or_unmasked() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    assert_eq!(page.state.usual_partner(), None);
    page.begin("marrow", 1);
    page.play_cards("mastermind");
    let result = page.game().result().unwrap();
    let mut collected = [result.won_with, result.unmasked].concat();
    collected.sort();
    assert_eq!(page.state.partners(), collected);
    assert!(collected.contains(&page.state.usual_partner().unwrap()));
}

#[test]
fn the_third_star_is_for_the_flourish_of_that_case() {
    let storage = Memory::default();
    let mut page = tab(&storage);
    let mut seen = [false; 2];
    for id in 1..=8 {
        page.begin("trifle", id);
        page.play_cards("hard");
        page.name(0);
        let finding = page.view().solution.unwrap().finding;
        assert_eq!(finding.stars()[2], finding.clues >= 5);
        seen[usize::from(finding.has_flourish)] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_day_that_was_answered_on_another_device_takes_no_second_guess() {
    let [phone, laptop] = [(); 2].map(|()| Memory::default());
    for (storage, id) in [(&phone, 1), (&laptop, 2)] {
        let mut page = tab(storage);
        page.millis += id;
        page.daily(TODAY, TODAY, id);
        page.play_cards("odds");
        assert!(id == 1 || page.name(2));
    }
    import(&phone, &laptop);
    let mut page = tab(&phone);
    assert_eq!(page.state.unfinished_games(), []);
    page.daily(TODAY, TODAY, 3);
    assert!(!page.name(0));
    assert_eq!(page.view().solution.unwrap().finding.named, 2);
}

#[test]
fn a_begun_day_is_resumed_though_it_was_opened_again_from_the_calendar() {
    let [phone, laptop] = [(); 2].map(|()| Memory::default());
    let mut page = tab(&phone);
    page.daily(TODAY, TODAY, 1);
    (0..3).for_each(|_| _ = page.step_as("odds"));
    tab(&laptop).daily(TODAY, TODAY.next(), 2);
    import(&laptop, &phone);
    let choice = tab(&laptop).state.daily(TODAY, TODAY.next());
    assert_eq!(choice, GameChoice::Saved { id: 1 });
}

#[test]
fn a_tab_on_a_solved_case_does_not_undo_an_erasure() {
    for first_heard in ["history", "findings", "case/1"] {
        let storage = Memory::default();
        let mut page = tab(&storage);
        page.begin("marrow", 1);
        page.play_cards("odds");
        page.name(page.culprit());
        profile::erase(&storage);
        page.sync(Some(first_heard));
        page.sync(None);
        assert_eq!(storage.keys(), [""; 0]);
    }
}

#[test]
fn stored_cases_open_whole() {
    let storage = Memory::holding(profile::tests::VERSION_10);
    let mut page = tab(&storage);
    let stars = |slug| {
        page.state
            .records
            .best_solution(slug)
            .map(|it| it.star_count())
    };
    assert_eq!(
        ["marrow", "trifle", "forgery"].map(stars),
        [Some(2), Some(3), None]
    );

    page.begin("forgery", 1);
    let (setup, marks) = (page.game().game().setup(), page.view().marks);
    assert_eq!(
        (setup.twist, setup.partner),
        (Some(Twist::LowestWins), Some(12))
    );
    assert_eq!(marks.get(SCENE, 2), Mark::Cross);
    assert_eq!(marks.get(Slot::Thing(1), 3), Mark::Tick);
    assert_eq!(page.wits_board().round_number, 2);

    page.daily(Day(20_818), Day(20_818), 2);
    let Solution {
        finding,
        explanation,
    } = page.view().solution.unwrap();
    assert!(finding.is_right() && explanation[3].left.contains(finding.culprit));
}
