//! Measures whether everyone at a table gets to play, under each rule for who calls.

use std::rc::Rc;

use super::Game;
use crate::deck::Deck;
use crate::rules::sleuth::{
    BySeat, Calling, Length, MAX_SEATS, Occupant, Outcome, Player, Rules, Setup, Variant,
};
use crate::rules::{Dice, Playable};

/// The results of many games at one kind of table. Rates are from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Fairness {
    /// How many play.
    pub seats: usize,
    /// The rule for who calls, as a link names it.
    pub calling: &'static str,
    /// The most rounds that a game may last.
    pub round_limit: u32,
    /// The share of games in which some seat never called.
    pub never_called_rate: f64,
    /// The share of games that went on after some seat was out.
    pub waited_rate: f64,
    /// In those games, the median number of rounds that the first seat to go out had to watch.
    pub median_wait: usize,
    /// The most rounds that any seat had to watch.
    pub longest_wait: usize,
    /// The share of games tied.
    pub tie_rate: f64,
    /// Each seat's share of the wins, going round from the seat that called first.
    pub win_rates: Vec<f64>,
}

impl Fairness {
    /// Plays every size of table that the deck allows, by each rule and at each length.
    pub fn of_every_table(deck: &Deck, player: Player, games: u32, seed: u64) -> Vec<Self> {
        let sizes = (2..=MAX_SEATS).filter(|&it| Variant::Classic.check_table(deck, it).is_ok());
        let (deck, mut tables) = (Rc::new(deck.clone()), Vec::new());
        for seats in sizes.filter_map(|size| BySeat::new(vec![Occupant::Person; size])) {
            for calling in Calling::ALL {
                for length in [Length::Full, Length::Family, Length::Quick] {
                    let setup = Setup::eight_each(seats, length, calling, seed);
                    tables.push(Self::of(&deck, setup, player, games));
                }
            }
        }
        tables
    }

    fn of(deck: &Rc<Deck>, setup: Setup, player: Player, games: u32) -> Self {
        let seats = setup.seats;
        let (mut never_called, mut waits, mut wins) = (0, Vec::new(), vec![0; seats.count()]);
        for number in 0..games {
            let seed = Dice::for_step(setup.seed, number).below(u32::MAX).into();
            let mut game = Game::new(deck.clone(), Setup { seed, ..setup });
            let first = game.notebook().caller();
            while game
                .move_by(player)
                .is_some_and(|it| game.apply(it).is_ok())
            {}

            let rounds = game.rounds();
            let has_called = |seat| rounds.iter().any(|it| it.caller == seat);
            never_called += usize::from(!seats.seats().all(has_called));
            let short_handed = rounds
                .iter()
                .filter(|it| it.shown().count() < seats.count());
            waits.extend(Some(short_handed.count()).filter(|&wait| wait > 0));
            if let Some(Outcome::Won(winner)) = game.notebook().outcome() {
                wins[(winner.0 + seats.count() - first.0) % seats.count()] += 1;
            }
        }
        waits.sort_unstable();
        let (games, decided) = (games as usize, wins.iter().sum());
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        Self {
            seats: seats.count(),
            calling: setup.calling.key(),
            round_limit: setup.length.round_limit(),
            never_called_rate: share(never_called, games),
            waited_rate: share(waits.len(), games),
            median_wait: waits.get(waits.len() / 2).copied().unwrap_or(0),
            longest_wait: waits.last().copied().unwrap_or(0),
            tie_rate: share(games - decided, games),
            win_rates: wins.iter().map(|&won| share(won, decided)).collect(),
        }
    }
}
