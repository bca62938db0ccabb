use super::*;
use crate::deck::samples;
use crate::rules::sleuth::{BySeat, Length, Level, Occupant, Opponent, Player, classic, wits};

fn hard(seed: u64) -> Setup {
    Setup::against(Opponent::Computer(Level::Hard), Length::Full, seed)
}

fn played<G: SleuthGame>(setup: Setup) -> Challenge<G> {
    let mut game = G::new(samples::sixteen(), setup);
    while let Some(next) = game.computer_move().or(game.move_by(Player::ODDS)) {
        game.apply(next).unwrap();
    }
    Challenge::new(game).unwrap()
}

fn read<G: SleuthGame>(setup: Setup, link: &str) -> Result<Challenge<G>, Refused> {
    Challenge::read(samples::sixteen(), setup, link)
}

fn travels_whole<G: SleuthGame>(setup: Setup) {
    let sent = played::<G>(setup);
    let link = sent.write();
    assert_eq!(read(setup, &link), Ok(sent));
    assert_eq!(read::<G>(setup, &link[..link.len() - 1]), Err(Refused));
    assert_eq!(read::<G>(setup, &format!("{link}0")), Err(Refused));
}

#[test]
fn a_link_gives_back_the_whole_game_and_only_if_it_is_whole() {
    let [easy, wild] = [Level::Easy, Level::Wild].map(Occupant::Computer);
    let seats = BySeat::new(vec![easy, Occupant::Person, wild]).unwrap();
    for seed in 0..30 {
        travels_whole::<classic::Game>(hard(seed));
        travels_whole::<classic::Game>(Setup {
            seats,
            ..hard(seed)
        });
        travels_whole::<wits::Game>(hard(seed));
    }
}

#[test]
fn released_links_keep_their_scores() {
    let outline = |score: Score| (score.ending, score.points, score.rounds);
    let classic = read::<classic::Game>(hard(7), "1.13").unwrap();
    assert_eq!(outline(classic.score()), (Ending::Lost, 0, 10));
    let wits = read::<wits::Game>(hard(7), "1.k61r0k12rdk23r5ke0").unwrap();
    assert_eq!(outline(wits.score()), (Ending::Lost, 2, 7));
}

#[test]
fn nonsense_is_no_challenge() {
    for link in [
        "", "1.", "2.0", "1.9", "1.é", "1.cff", "1.c0", "1.x00", "score=7",
    ] {
        assert_eq!(read::<classic::Game>(hard(7), link), Err(Refused));
        assert_eq!(read::<wits::Game>(hard(7), link), Err(Refused));
    }
}

#[test]
fn a_win_is_better_sooner_and_a_loss_later() {
    let worst_first = [
        (Ending::Lost, 0, 8),
        (Ending::Lost, 0, 30),
        (Ending::Lost, 5, 15),
        (Ending::Tied, 8, 15),
        (Ending::Won, 9, 15),
        (Ending::Won, 16, 14),
        (Ending::Won, 16, 8),
    ];
    let scores = worst_first.map(|(ending, points, rounds)| Score {
        ending,
        points,
        rounds,
    });
    assert!(scores.windows(2).all(|it| it[0].compare(it[1]).is_lt()));
}
