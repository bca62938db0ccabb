use super::table::Table;
use super::{Game, Round, Side};
use crate::deck::Chances;

/// A look back over a game from one side, judging each call only on what could be known then.
#[derive(Clone, Debug, PartialEq)]
pub struct Debrief {
    pub reviews: Vec<Review>,
    /// 100 for the best call every time and 0 for the worst, with each call weighed by how much
    /// was at stake. `None` when no call could have made a difference.
    pub skill: Option<u32>,
    /// Rounds won beyond what the calls deserved, a draw counting a half.
    pub luck: f64,
    /// The round, from 1, in which the winner took the lead for good. In a tie, the last round.
    pub turning_point: u32,
}

/// One call beside the best that there was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    /// Counted from 1.
    pub number: u32,
    pub round: Round,
    pub chances: Chances,
    /// The attribute that would have been better, if any.
    pub better: Option<(usize, Chances)>,
}

impl Debrief {
    pub fn of(game: &Game, side: Side) -> Self {
        let (deck, setup) = (game.deck(), game.setup());
        let mut table = Table::set_up(deck, setup);
        let mut reviews = Vec::new();
        let (mut gained, mut at_stake, mut luck) = (0.0, 0.0, 0.0);

        for (number, &round) in (1..).zip(game.rounds()) {
            if let Some(view) = table.view(deck, side).filter(|_| round.caller == side) {
                let options: Vec<Chances> = (0..deck.attributes().len())
                    .map(|at| view.chances(at))
                    .collect();
                let best = deck.best_by(|at| options[at].margin());
                let worst = deck.best_by(|at| -options[at].margin());
                let chances = options[round.attribute];
                gained += chances.worth() - options[worst].worth();
                at_stake += options[best].worth() - options[worst].worth();
                luck += round
                    .winner
                    .map_or(0.5, |winner| f64::from(u8::from(winner == side)));
                luck -= chances.worth();
                let missed = options[best].margin() > chances.margin();
                reviews.push(Review {
                    number,
                    round,
                    chances,
                    better: missed.then_some((best, options[best])),
                });
            }
            table.play(deck, round.attribute);
        }
        Self {
            reviews,
            skill: (at_stake > 0.0).then(|| (100.0 * gained / at_stake).round() as u32),
            luck,
            turning_point: turning_point(game.rounds()),
        }
    }
}

pub(super) fn turning_point(rounds: &[Round]) -> u32 {
    let lead = |round: &Round| round.held[Side::Near].cmp(&round.held[Side::Far]);
    let index = match rounds.last().map(lead) {
        Some(last) if last.is_ne() => {
            (rounds.iter().rposition(|round| lead(round) != last)).map_or(0, |before| before + 1)
        }
        _ => rounds.len().saturating_sub(1),
    };
    index as u32 + 1
}
