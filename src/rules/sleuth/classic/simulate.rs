use serde::Serialize;

use super::table::Table;
use super::{Outcome, Player};
use crate::deck::Deck;
use crate::rules::Dice;
use crate::rules::sleuth::{BySeat, Length, Occupant, Seat};

const ROUND_LIMIT: u32 = Length::Full.round_limit();

/// Games between two computer players, by the same rules as people play. It runs in batches of
/// any size, with the same result, so that a caller can show progress or keep a page responsive.
///
/// ```
/// # let file = include_bytes!("../../../../tests/fixtures/sixteen.json");
/// let deck = sleuth::read(file).unwrap().into_deck().unwrap();
/// let mut simulation = sleuth::Simulation::new("odds".parse()?, "easy".parse()?, 1);
/// simulation.play(&deck, 1000);
/// assert!(simulation.summary().first_win_rate > 0.9);
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Simulation {
    players: [Player; 2],
    seed: u64,
    games: u32,
    wins: [u32; 2],
    /// How many games lasted each number of rounds.
    lengths: Vec<u32>,
    lead_changes: u64,
    lead_changes_squared: u64,
    shut_outs: u32,
}

/// What a [`Simulation`] has found. Rates run from 0 to 1, and intervals are 95% ones.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Games played.
    pub games: u32,
    /// The share of games won by the side that calls first.
    pub first_win_rate: f64,
    /// Wilson's interval for `first_win_rate`.
    pub first_win_interval: [f64; 2],
    /// The share of games won by the other side.
    pub second_win_rate: f64,
    /// Wilson's interval for `second_win_rate`.
    pub second_win_interval: [f64; 2],
    /// The share of games tied.
    pub tie_rate: f64,
    /// The length of the middle game.
    pub median_rounds: u32,
    /// A game's mean count of rounds won by the side that did not call.
    pub lead_changes: f64,
    /// The normal interval for `lead_changes`.
    pub lead_changes_interval: [f64; 2],
    /// The share of games in which the loser won no round.
    pub shut_out_rate: f64,
    /// Wilson's interval for `shut_out_rate`.
    pub shut_out_interval: [f64; 2],
}

/// Standard deviations either side of the mean that hold 95% of a normal distribution.
const Z: f64 = 1.96;

impl Simulation {
    /// A simulation that has played no games yet.
    pub fn new(first: Player, second: Player, seed: u64) -> Self {
        Self {
            players: [first, second],
            seed,
            games: 0,
            wins: [0; 2],
            lengths: vec![0; ROUND_LIMIT as usize + 1],
            lead_changes: 0,
            lead_changes_squared: 0,
            shut_outs: 0,
        }
    }

    /// Plays this many more games.
    pub fn play(&mut self, deck: &Deck, games: u32) {
        for _ in 0..games.min(u32::MAX - self.games) {
            self.play_one(deck);
        }
    }

    fn play_one(&mut self, deck: &Deck) {
        let mut dice = Dice::for_step(self.seed, self.games);
        // The table needs only the number of seats: the players are asked from here.
        let seats = BySeat::pair(Occupant::default(), Occupant::default());
        let order = dice.order(deck.card_count());
        let mut table = Table::deal(order, seats, Seat::FIRST, ROUND_LIMIT);
        let mut took_a_round = [false; 2];
        let mut lead_changes = 0;
        while let Some(matchup) = table.matchup(deck) {
            let call = self.players[matchup.seat.0].call(matchup, &mut dice);
            if let Some(round) = table.play(deck, call)
                && let Some(winner) = round.winner
            {
                took_a_round[winner.0] = true;
                lead_changes += u64::from(winner != round.caller);
            }
        }
        if let Some(Outcome::Won(Seat(winner))) = table.notebook().outcome() {
            self.wins[winner] += 1;
            self.shut_outs += u32::from(!took_a_round[1 - winner]);
        }
        self.games += 1;
        self.lengths[table.notebook().rounds_played() as usize] += 1;
        self.lead_changes += lead_changes;
        self.lead_changes_squared += lead_changes * lead_changes;
    }

    /// The figures so far.
    pub fn summary(&self) -> Summary {
        let games = f64::from(self.games.max(1));
        let rate = |count: u32| f64::from(count) / games;
        let [first, second] = self.wins;
        let mut counted = 0;
        let median = self.lengths.iter().position(|&count| {
            counted += count;
            counted >= self.games.div_ceil(2)
        });
        let mean = self.lead_changes as f64 / games;
        let variance = (self.lead_changes_squared as f64 / games - mean * mean).max(0.0);
        let margin = Z * (variance / games).sqrt();
        Summary {
            games: self.games,
            first_win_rate: rate(first),
            first_win_interval: wilson(rate(first), games),
            second_win_rate: rate(second),
            second_win_interval: wilson(rate(second), games),
            tie_rate: rate(self.games - first - second),
            median_rounds: median.unwrap_or(0) as u32,
            lead_changes: mean,
            lead_changes_interval: [(mean - margin).max(0.0), mean + margin],
            shut_out_rate: rate(self.shut_outs),
            shut_out_interval: wilson(rate(self.shut_outs), games),
        }
    }
}

/// Unlike the normal interval, Wilson's stays honest near 0 and 1, where the easy levels are.
pub(super) fn wilson(rate: f64, games: f64) -> [f64; 2] {
    let pull = Z * Z / games;
    let centre = (rate + pull / 2.0) / (1.0 + pull);
    let margin = Z * (rate * (1.0 - rate) / games + pull / (4.0 * games)).sqrt() / (1.0 + pull);
    [(centre - margin).max(0.0), (centre + margin).min(1.0)]
}
