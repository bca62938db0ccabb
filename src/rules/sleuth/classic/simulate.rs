use super::strategy;
use super::table::Table;
use crate::deck::Deck;
use crate::rules::Dice;
use crate::rules::sleuth::simulation::Played;
use crate::rules::sleuth::{BySeat, Length, Occupant, Player, Portion, Seat};

/// One game between computer players, on a bare table for speed.
pub fn simulate(deck: &Deck, portion: Portion, players: [Player; 2], mut dice: Dice) -> Played {
    // The table needs only the number of seats: the players are asked from here.
    let seats = BySeat::pair(Occupant::default(), Occupant::default());
    let order = portion.shuffle(deck, seats.count(), &mut dice);
    let mut table = Table::deal(order, seats, Seat::FIRST, Length::Full.round_limit());
    let mut played = Played::default();
    while let Some(matchup) = table.matchup(deck) {
        let call = strategy::call(players[matchup.seat.0], matchup, &mut dice);
        if let Some(round) = table.play(deck, call) {
            played.add_round(round.caller, round.winner);
        }
    }
    played.outcome = table.notebook().outcome();
    played
}
