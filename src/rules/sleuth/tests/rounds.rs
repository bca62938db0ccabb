use super::*;

fn known(table: &Table, side: Side) -> Vec<CardId> {
    table.notebook().known(side).collect()
}

#[test]
fn the_winner_takes_their_card_then_the_losers_then_the_draw_pile() {
    let deck = samples::of(&[
        [1, 0],
        [1, 0],
        [2, 0],
        [2, 0],
        [3, 0],
        [4, 0],
        [0, 0],
        [0, 0],
    ]);
    let mut table = in_order(&deck);
    for _ in 0..2 {
        assert_eq!(table.play(&deck, 0).unwrap().winner, None);
        assert_eq!(table.notebook().caller(), Side::Near);
    }
    let round = table.play(&deck, 0).unwrap();
    assert_eq!(
        (round.winner, round.bonus, round.held),
        (Some(Side::Far), 4, Sides([1, 7]))
    );
    assert_eq!(known(&table, Side::Far), [5, 4, 0, 1, 2, 3]);
    assert_eq!(table.notebook().caller(), Side::Far);

    // Far runs on after a draw; Near has nothing left, so Far wins and takes the draw pile.
    table.play(&deck, 0);
    assert_eq!(table.notebook().outcome(), Some(Outcome::Won(Side::Far)));
    assert_eq!(known(&table, Side::Far), [5, 4, 0, 1, 2, 3, 7, 6]);
    assert_eq!(table.play(&deck, 0), None);
}

#[test]
fn running_out_together_is_a_tie_and_an_odd_card_sits_out() {
    let deck = samples::of(&[[1, 1]; 5]);
    let mut table = in_order(&deck);
    assert_eq!(table.notebook().sitting_out(), Some(4));
    while table.play(&deck, 1).is_some() {}
    assert_eq!(
        (table.notebook().outcome(), table.notebook().rounds_played()),
        (Some(Outcome::Tie), 2)
    );
}

#[test]
fn at_the_round_limit_the_larger_pile_wins() {
    let deck = samples::of(&[[4, 0], [3, 0], [1, 0], [2, 0]]);
    let end = |limit| {
        let mut table = Table::stacked(&[0, 1, 2, 3], Dice::new(0), Side::Near, limit);
        while table.play(&deck, 0).is_some() {}
        (table.notebook().rounds_played(), table.notebook().outcome())
    };
    assert_eq!(end(1), (1, Some(Outcome::Won(Side::Near))));
    assert_eq!(end(2), (2, Some(Outcome::Tie)));
    let limits = [false, true].map(|quick| {
        Setup {
            quick,
            ..against(Level::Easy, 0)
        }
        .round_limit()
    });
    assert_eq!(limits, [500, 15]);
}

/// Saves and shared links depend on these never changing, on any machine.
#[test]
fn golden_games() {
    let games = Level::ALL.map(|level| {
        let game = play_out(samples::sixteen(), against(level, 7), |view| {
            view.notebook.rounds_played() as usize % 4
        });
        let calls: String = game
            .rounds()
            .iter()
            .map(|round| round.attribute.to_string())
            .collect();
        format!("{:?} {calls} {:?}", game.rounds()[0].cards.0, game.phase())
    });
    assert_eq!(
        games,
        [
            "[0, 11] 0102033332231331 Over(Won(Far))",
            "[0, 11] 01000123122303 Over(Won(Far))",
            "[0, 11] 0100010300 Over(Won(Far))",
            "[0, 11] 0102011312231301 Over(Won(Far))",
            "[0, 11] 0100310100 Over(Won(Far))"
        ]
    );
}

#[test]
fn friends_toss_for_first_call_and_hand_over_with_both_cards_hidden() {
    let mut first_callers = Sides([0, 0]);
    for seed in 0..40 {
        let mut game = Game::new(
            samples::sixteen(),
            Setup {
                opponent: Opponent::Friend,
                quick: true,
                seed,
            },
        );
        first_callers[game.scene().notebook.caller()] += 1;
        let mut holder = None;
        while !matches!(game.phase(), Phase::Over(_)) {
            let scene = game.scene();
            if scene.phase == Phase::HandOver {
                assert_eq!(scene.in_hand, None);
                holder = Some(scene.notebook.caller());
            }
            assert!(scene.in_hand.is_none_or(|(side, _)| Some(side) == holder));
            game.apply(Action::Call(1))
                .or_else(|_| game.apply(Action::Continue))
                .unwrap();
        }
    }
    assert!(
        first_callers.0.iter().all(|&count| count > 10),
        "{first_callers:?}"
    );
}

#[test]
fn each_date_is_one_day_after_the_last() {
    assert_eq!(Day::from_date(1970, 1, 1), Day(0));
    let mut expected = Day::from_date(2023, 1, 1);
    for year in 2023..2102 {
        let february = if year % 4 == 0 && year != 2100 {
            29
        } else {
            28
        };
        for (month, days) in (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            for day in 1..=days {
                assert_eq!(Day::from_date(year, month, day), expected);
                expected = expected.next();
            }
        }
    }
    let first = Day::from_date(2026, 12, 25);
    assert_eq!(
        (first.to_string().as_str(), first.setup().seed),
        ("Daily Case 1", 240_778_926)
    );
    assert_ne!(first.next().setup(), first.setup());
}

#[test]
fn the_debrief_separates_skill_from_luck() {
    let mut luck = 0.0;
    for seed in 0..100 {
        let debrief = |sign: i32| {
            let choose = |view: View| view.deck.best_by(|at| sign * view.chances(at).margin());
            Debrief::of(
                &play_out(samples::sixteen(), against(Level::Medium, seed), choose),
                Side::Near,
            )
        };
        let (best, worst) = (debrief(1), debrief(-1));
        assert_eq!((best.skill, worst.skill), (Some(100), Some(0)));
        assert!(best.reviews.iter().all(|review| review.better.is_none()));
        assert!(worst.reviews[0].better.is_some());
        luck += best.luck / 100.0;
    }
    assert!(
        luck != 0.0 && luck.abs() < 0.3,
        "luck should even out, but averages {luck}"
    );
}

#[test]
fn the_turning_point_is_where_the_lead_was_taken_for_good() {
    let turn = |held: &[[usize; 2]]| {
        let round = |&held| Round {
            caller: Side::Near,
            attribute: 0,
            cards: Sides([0, 1]),
            winner: None,
            bonus: 0,
            held: Sides(held),
        };
        debrief::turning_point(&held.iter().map(round).collect::<Vec<_>>())
    };
    assert_eq!(turn(&[[3, 1], [4, 0]]), 1);
    assert_eq!(turn(&[[3, 1], [2, 2], [1, 3], [0, 4]]), 3);
    assert_eq!(turn(&[[1, 1], [0, 0]]), 2);
}
