use super::*;

#[test]
fn relative_strength_is_the_value_over_the_mean() {
    let deck = samples::sixteen();
    let holmes = [0, 1, 2, 3].map(|at| format!("{:.6}", deck.relative_strength(0, at)));
    assert_eq!(holmes, ["1.015873", "1.598897", "0.909091", "0.800000"]);
    assert_eq!(deck.ranking(0), [1, 0, 2, 3]);
}

#[test]
fn an_attribute_that_is_zero_everywhere_is_merely_average() {
    let deck = samples::of(&[[0, 1], [0, 3]]);
    assert_eq!(deck.relative_strength(0, 0), 1.0);
    assert_eq!(
        (deck.ranking(0), deck.ranking(1)),
        (&[0, 1][..], &[1, 0][..])
    );
}

#[test]
fn where_the_lowest_wins_a_low_number_is_strong() {
    let mut roster = samples::of(&[[5, 0], [5, 9]]).roster;
    roster.attributes[1].lowest_wins = true;
    let deck = Deck::try_from(roster).unwrap();
    assert!(deck.compare(0, 1, 1).is_gt());
    assert_eq!(
        (deck.ranking(0)[0], deck.best_odds(0), deck.best_odds(1)),
        (1, 1, 0)
    );
}

#[test]
fn a_fingerprint_follows_the_numbers_and_not_the_prose() {
    let deck = samples::sixteen();
    assert_eq!(deck.fingerprint(), "d189fd421638205d");
    let edited = |edit: fn(&mut Detective)| {
        let mut roster = deck.roster.clone();
        edit(&mut roster.detectives[3]);
        Deck::try_from(roster).unwrap().fingerprint()
    };
    assert_eq!(edited(|card| card.biography.clear()), deck.fingerprint());
    assert_ne!(edited(|card| card.values[0] += 1.0), deck.fingerprint());
}

#[test]
fn percentages_keep_0_and_100_for_certainty() {
    let percent = |wins, losses| {
        Chances {
            wins,
            draws: 0,
            losses,
        }
        .win_percent()
    };
    assert_eq!(
        [
            percent(0, 9),
            percent(1, 499),
            percent(2, 1),
            percent(499, 1),
            percent(9, 0)
        ],
        [0, 1, 67, 99, 100]
    );
}

/// Links name decks by these, so they may never change.
#[test]
fn golden_fingerprints() {
    let mut roster = samples::of(&[[5, 0], [5, 9]]).roster;
    roster.attributes[1].lowest_wins = true;
    roster.detectives[0].name = "明智 Émile".to_owned();
    roster.detectives[0].values[0] = 0.1;
    roster.detectives[1].image = "kept/0123456789abcdef".to_owned();
    let unusual = Deck::try_from(roster).unwrap();
    assert_eq!(
        [&*samples::sixteen(), &unusual].map(|deck| [deck.fingerprint(), deck.full_fingerprint()]),
        [
            ["d189fd421638205d", "cf3c65563a1cebfc"],
            ["71ce47d898675797", "d456e8989ec3c12a"]
        ]
    );
}
