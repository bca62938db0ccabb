use std::rc::Rc;

use super::Game;
use crate::deck::{Deck, FIRST_EDITION_CARDS};
use crate::rules::Dice;
use crate::rules::sleuth::{Day, Length, Level, Opponent, Player, Seat, Setup};

const RIVAL: Opponent = Opponent::Computer(Level::Hard);
/// The most deals to try for one day. One of the first few is nearly always suitable.
const TRIES: usize = 40;
/// From each date, the Daily Case uses this many of the site's cards. To add detectives, append an
/// entry with a future date, so that no past case changes.
const EDITIONS: [(&str, usize); 1] = [("2027-01-01", 32)];

/// The game that everyone gets on one day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub deck: Rc<Deck>,
    pub setup: Setup,
    /// The tricks that Mastermind wins from the player's seat, seeing only what a player would.
    pub par: usize,
}

impl Daily {
    /// The day's first deal that Mastermind wins, but narrowly enough for a player to do better.
    /// The rival is deterministic, so this proves that the deal can be won.
    pub fn on(day: Day, site_deck: &Deck) -> Self {
        let begun = |&&(from, _): &&_| Day::from_key(from).is_some_and(|from| from <= day);
        let cards = EDITIONS
            .iter()
            .rfind(begun)
            .map_or(FIRST_EDITION_CARDS, |it| it.1);
        let deck = Rc::new(site_deck.edition(cards));
        let mut dice = Dice::for_step(0xDA11, day.0.cast_unsigned());
        let (mastermind, mut tries) = (Player::at(Level::Mastermind), 0);
        loop {
            let setup = Setup::against(RIVAL, Length::Full, dice.below(u32::MAX).into());
            let notebook = *Game::played_by(mastermind, &deck, setup).notebook();
            let par = notebook.won[Seat::FIRST];
            tries += 1;
            let fewest = notebook.majority();
            if (fewest..=fewest + 1).contains(&par) || tries == TRIES {
                return Self { deck, setup, par };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::{read, samples};

    #[test]
    fn an_edition_has_only_cards_that_are_released() {
        let released = include_str!("../../../../tests/fixtures/released/detectives.txt");
        assert!(EDITIONS.is_sorted());
        assert!(
            EDITIONS
                .iter()
                .all(|&(_, cards)| cards <= released.lines().count()),
            "List new cards in tests/fixtures/released/detectives.txt before the Daily deals them."
        );
    }

    #[test]
    fn each_edition_begins_on_a_real_date() {
        assert!(EDITIONS.iter().all(|it| Day::from_key(it.0).is_some()));
    }

    #[test]
    fn a_new_detective_changes_no_day() {
        for (day, cards) in [((2026, 12, 31), 16), ((2027, 1, 1), 32)] {
            let day = Day::from_date(day.0, day.1, day.2).unwrap();
            let daily = Daily::on(day, &samples::grown(33));
            assert_eq!(daily.deck, samples::grown(cards));
            assert_eq!(daily, Daily::on(day, &samples::grown(cards)));
        }
    }

    #[test]
    fn golden_first_day_of_the_thirty_two() {
        let site = read(include_bytes!("../../../../static/detectives.json"));
        let site = site.unwrap().into_deck().unwrap();
        let daily = Daily::on(Day::from_date(2027, 1, 1).unwrap(), &site);
        assert_eq!(
            (daily.setup.seed, daily.par),
            (3_947_229_492, 4),
            "A past Daily Case has changed. If the deck has, `cargo test --test released` says how."
        );
    }
}
