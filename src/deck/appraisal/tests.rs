use super::*;
use crate::deck::samples;
use crate::rules::Dice;

#[test]
fn following_the_advice_mends_any_card() {
    let mut mended = Vec::new();
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let (cards, attributes) = (2 + dice.index(20), 2 + dice.index(7));
        let mut rows: Vec<Vec<u32>> = (0..cards)
            .map(|_| (0..attributes).map(|_| 1 + dice.below(9)).collect())
            .collect();
        rows[0] = vec![dice.below(12); attributes];
        let mut roster = samples::of(&rows).roster().clone();
        roster.attributes[0].lowest_wins = seed % 3 == 0;
        for tries in 0.. {
            let deck = Deck::try_from(roster.clone()).unwrap();
            let Some(fault) = fault(&deck.worths(0, None)) else {
                assert!(deck.appraise(0).ends_with("It will play well."));
                break;
            };
            assert!(tries < 4, "seed {seed}: {}", deck.appraise(0));
            let Change { attribute, like } = deck.suggest_change(0, fault);
            roster.detectives[0].values[attribute] = deck.value(like, attribute);
            mended.push(fault);
        }
    }
    assert!(mended.contains(&Fault::Weak) && mended.contains(&Fault::Strong));
}
