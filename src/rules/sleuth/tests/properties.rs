use super::*;
use crate::rules::attempt;

/// Small decks with few different numbers, so that draws and long games are common.
fn any_game(dice: &mut Dice) -> Game {
    let (cards, attributes, spread) = (2 + dice.index(12), 2 + dice.index(7), 1 + dice.below(6));
    let rows: Vec<Vec<u32>> = (0..cards)
        .map(|_| (0..attributes).map(|_| dice.below(spread)).collect())
        .collect();
    let opponents: Vec<Opponent> = Opponent::all().collect();
    let setup = Setup {
        opponent: *dice.pick(&opponents),
        quick: dice.below(4) == 0,
        seed: dice.below(u32::MAX).into(),
    };
    Game::new(Rc::new(samples::of(&rows)), setup)
}

/// Presses anything at all until each of many games is over, checking every accepted step.
fn for_every_step(mut check: impl FnMut(&Game)) {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut game = any_game(&mut dice);
        while !matches!(game.phase(), Phase::Over(_)) {
            assert!(
                game.rounds().len() as u32 <= game.setup().round_limit(),
                "seed {seed} never ends"
            );
            let action = if dice.below(2) == 0 {
                Action::Continue
            } else {
                Action::Call(dice.index(9))
            };
            if attempt(&mut game, action) {
                check(&game);
            }
        }
        assert!(!attempt(&mut game, Action::Continue) && !attempt(&mut game, Action::Call(0)));
    }
}

#[test]
fn cards_are_conserved_and_every_game_ends() {
    for_every_step(|game| {
        let notebook = game.scene().notebook;
        let mut cards: Vec<CardId> = [notebook.unseen(), notebook.draw_pile()].concat();
        cards.extend(
            Side::BOTH
                .iter()
                .flat_map(|&side| notebook.known(side))
                .chain(notebook.sitting_out()),
        );
        cards.sort_unstable();
        assert!(cards.into_iter().eq(0..game.deck().card_count()));
    });
}

#[test]
fn replay_equals_play() {
    for_every_step(|game| {
        if let Phase::Over(_) = game.phase() {
            assert_eq!(
                Game::replay(game.deck().clone(), game.setup(), game.actions()).as_ref(),
                Ok(game)
            );
            let middle = game.rounds().len() / 2;
            let rewound = game.rewound_to(middle as u32 + 1);
            assert_eq!(rewound.rounds(), &game.rounds()[..middle]);
            assert!(matches!(
                rewound.phase(),
                Phase::Choosing | Phase::Thinking | Phase::HandOver
            ));
        }
    });
}

#[test]
fn a_second_call_is_refused_and_the_real_card_is_always_a_suspect() {
    for_every_step(|game| {
        if let (Phase::Called(_), Some(view)) = (game.phase(), game.scene().view()) {
            let mut next = game.clone();
            assert!(!attempt(&mut next, Action::Call(0)));
            next.apply(Action::Continue).unwrap();
            let hidden = next.rounds().last().unwrap().cards[!view.side];
            assert!(view.suspects().any(|card| card == hidden));
            assert_eq!(
                view.suspects().count(),
                view.notebook.unseen().len().max(2) - 1
            );
        }
    });
}
