use super::*;
use crate::rules::attempt;
use crate::rules::simon::Speed;

fn started(options: Options, seed: u64) -> Simon {
    let mut game = Simon {
        options,
        ..Simon::default()
    };
    game.apply(Action::Start { seed }).unwrap();
    game
}

/// Lets time pass until it is the player's turn, and returns the lamps that were shown.
fn watch(game: &mut Simon) -> Vec<Pad> {
    let mut shown = Vec::new();
    while game.wait().is_some() {
        game.apply(Action::Tick).unwrap();
        shown.extend(game.lit());
    }
    shown
}

fn repeat(game: &mut Simon) -> Vec<Pad> {
    let shown = watch(game);
    shown
        .iter()
        .for_each(|&pad| game.apply(Action::Press(pad)).unwrap());
    shown
}

fn slip(game: &mut Simon) -> Vec<Pad> {
    let shown = watch(game);
    let wrong = Pad::ALL.into_iter().find(|&pad| pad != shown[0]).unwrap();
    game.apply(Action::Press(wrong)).unwrap();
    shown
}

#[test]
fn each_round_adds_a_step_and_twenty_win() {
    let mut game = started(Options::default(), 7);
    let mut last = Vec::new();
    for round in 1..=20 {
        assert!(game.in_progress());
        let shown = repeat(&mut game);
        assert_eq!(shown[..round - 1], last);
        last = shown;
    }
    watch(&mut game);
    assert_eq!((game.phase(), game.score()), (Phase::Won, Some(20)));
    let golden: String = last
        .iter()
        .map(|pad| format!("{pad:?}").remove(0))
        .collect();
    assert_eq!(golden, "YBRGRYYRGYBRBRRYYYBY");
}

#[test]
fn failing_the_first_sequence_scores_nothing() {
    assert_eq!(Simon::default().score(), None);
    let mut game = started(Options::default(), 1);
    slip(&mut game);
    assert!(!attempt(&mut game, Action::Press(Pad::Red)) && !attempt(&mut game, Action::Dismiss));
    watch(&mut game);
    assert_eq!((game.phase(), game.score()), (Phase::Lost, Some(0)));
}

#[test]
fn endless_and_relaxed_games_go_past_twenty() {
    for (strict, endless) in [(true, true), (false, false)] {
        let mut game = started(
            Options {
                strict,
                endless,
                ..Options::default()
            },
            2,
        );
        (0..25).for_each(|_| _ = repeat(&mut game));
        assert_eq!(game.score(), Some(25));
        let shown = slip(&mut game);
        match strict {
            true => assert_eq!(game.ending(), Some(Ending::Lost)),
            false => assert_eq!(watch(&mut game), shown),
        }
    }
}

#[test]
fn strict_off_keeps_the_game_and_strict_on_starts_again() {
    let mut game = started(Options::default(), 3);
    repeat(&mut game);
    for (strict, score) in [(false, 1), (true, 0)] {
        let options = Options {
            strict,
            ..game.options()
        };
        game.apply(Action::Configure { options, seed: 4 }).unwrap();
        assert_eq!(game.score(), Some(score));
    }
}

#[test]
fn flashing_stays_under_three_a_second() {
    assert_eq!(Speed::Intermediate.timing(), (400, 400));
    for (lit, dark) in Speed::ALL.map(Speed::timing) {
        assert!(3 * (lit + dark) > 1000);
    }
}

#[test]
fn no_burst_of_presses_leaves_a_pad_lit_or_a_game_unwinnable() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut game = Simon::default();
        for _ in 0..dice.below(200) {
            let options = Options {
                strict: dice.below(2) == 0,
                ..Options::default()
            };
            let action = match dice.below(20) {
                0 => Action::Start {
                    seed: dice.below(99).into(),
                },
                1 => Action::Pause,
                2 | 3 => Action::Resume,
                4 => Action::Configure { options, seed },
                5 => Action::Dismiss,
                6..12 => Action::Press(*dice.pick(&Pad::ALL)),
                _ => Action::Tick,
            };
            let listening = matches!(game.phase(), Phase::Listening { .. });
            let waiting = game.wait().is_some();
            let accepted = attempt(&mut game, action.clone());
            match action {
                Action::Press(_) => assert_eq!(accepted, listening),
                Action::Tick => assert_eq!(accepted, waiting),
                _ => {}
            }
            assert!(game.lit().is_none() || game.wait().is_some());
        }
        if game.in_progress() {
            let mut game: Simon = serde_json::from_value(serde_json::json!(game)).unwrap();
            assert_eq!((game.phase(), game.lit()), (Phase::Paused, None));
            game.apply(Action::Resume).unwrap();
            while game.score() < Some(GOAL) {
                repeat(&mut game);
            }
            assert_eq!(game.ending() == Some(Ending::Won), game.options().strict);
        }
    }
}
