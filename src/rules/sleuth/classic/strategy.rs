use super::{Matchup, mastermind};
use crate::rules::Dice;
use crate::rules::sleuth::Player;

/// The attribute that a computer player calls.
pub(super) fn call(player: Player, matchup: Matchup, dice: &mut Dice) -> usize {
    let Some(level) = player.level() else {
        // The simulator's `odds` player.
        return matchup.deck.best_odds(matchup.card);
    };
    let Some(shares) = level.call_shares() else {
        return mastermind::call(matchup);
    };
    let ranking = matchup.deck.ranking(matchup.card);
    ranking[rank_to_call(shares, ranking.len(), dice)]
}

/// The random values for one call: a percentage that picks a quarter, and a position within it.
pub(super) fn roll(dice: &mut Dice, attributes: usize) -> (u32, usize) {
    (dice.below(100), dice.index(attributes))
}

/// Each share covers a quarter of the ranking, however many attributes there are: with eight,
/// Hard's 80% is shared by the best two, and with two, the better one gets 80% + 15%.
fn rank_to_call(shares: [u32; 4], attributes: usize, dice: &mut Dice) -> usize {
    let (percent, place) = roll(dice, attributes);
    let mut reach = 0;
    let quarter = shares.iter().take_while(|&&share| {
        reach += share;
        reach <= percent
    });
    (quarter.count() * attributes + place) / shares.len()
}
