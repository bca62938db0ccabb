use super::{Game, Round};
use crate::deck::{CardId, Chances};
use crate::rules::Playable;
use crate::rules::sleuth::{Rules, Seat};

/// A review of a game from one seat, which judges each call only on what was known at the time.
#[derive(Clone, Debug, PartialEq)]
pub struct Debrief {
    pub seat: Seat,
    pub reviews: Vec<Review>,
    /// 100 for the best call every time and 0 for the worst, with each call weighed by how much
    /// was at stake. `None` when no call could have made a difference.
    pub skill: Option<u32>,
    /// Rounds won minus the rounds that the calls were expected to win. A draw counts as half.
    pub luck: f64,
    /// The round, from 1, in which the winner took the final lead. In a tie, the last round.
    pub turning_point: u32,
}

/// One call, compared with the best possible call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    /// The round's number, counted from 1.
    pub number: u32,
    pub round: Round,
    pub card: CardId,
    pub chances: Chances,
    /// The attribute that would have been better, if any.
    pub better: Option<(usize, Chances)>,
    /// Whether some attribute would have won against the cards that were really there.
    pub could_win: bool,
    /// Whether the call failed to win a round that the better attribute would have won.
    pub cost_the_round: bool,
}

impl Review {
    /// How much more the better call was worth, in rounds.
    fn shortfall(&self) -> f64 {
        (self.better).map_or(0.0, |(_, better)| better.worth() - self.chances.worth())
    }

    /// The worst call. A call that lost its round ranks above any other. `None` if every call was
    /// the best.
    pub fn costliest<'a>(reviews: impl Iterator<Item = &'a Self>) -> Option<&'a Self> {
        let cost = |it: &Self| (it.cost_the_round, it.shortfall());
        let missed = reviews.filter(|it| it.better.is_some());
        missed.reduce(|worst, it| if cost(it) > cost(worst) { it } else { worst })
    }
}

impl Debrief {
    pub fn of(game: &Game, seat: Seat) -> Self {
        let deck = game.deck();
        let mut replay = game.rewound_to(0);
        let mut reviews = Vec::new();
        let (mut gained, mut at_stake, mut luck) = (0.0, 0.0, 0.0);

        for (number, (&round, call)) in (1..).zip(game.rounds().iter().zip(game.log())) {
            if let Some(matchup) = replay.matchup().filter(|matchup| matchup.seat == seat) {
                let options: Vec<Chances> = (0..deck.attributes().len())
                    .map(|at| matchup.chances(at))
                    .collect();
                let best = deck.best_by(|at| options[at].margin());
                let worst = deck.best_by(|at| -options[at].margin());
                let chances = options[round.attribute];
                gained += chances.worth() - options[worst].worth();
                at_stake += options[best].worth() - options[worst].worth();
                luck += round
                    .winner
                    .map_or(0.5, |winner| f64::from(u8::from(winner == seat)));
                luck -= chances.worth();
                let missed = options[best].margin() > chances.margin();
                let wins_on = |at| {
                    let mut others = round.shown().filter(|&(other, _)| other != seat);
                    others.all(|(_, card)| deck.compare(matchup.card, card, at).is_gt())
                };
                reviews.push(Review {
                    number,
                    round,
                    card: matchup.card,
                    chances,
                    better: missed.then_some((best, options[best])),
                    could_win: (0..options.len()).any(wins_on),
                    cost_the_round: missed && wins_on(best) && !wins_on(round.attribute),
                });
            }
            _ = replay.apply(call);
        }
        Self {
            seat,
            reviews,
            skill: (at_stake > 0.0).then(|| (100.0 * gained / at_stake).round() as u32),
            luck,
            turning_point: turning_point(game.rounds()),
        }
    }

    /// A round after the first that this seat could have won with its call. One that it failed to
    /// win comes first, and then the last up to the turning point, or else the first after it.
    pub fn best_chance(&self) -> Option<u32> {
        let chances = self
            .reviews
            .iter()
            .filter(|it| it.could_win && it.number > 1);
        let best = chances.min_by_key(|it| {
            let was_won = it.round.winner == Some(self.seat);
            let turn = self.turning_point;
            (was_won, it.number > turn, it.number.abs_diff(turn))
        });
        best.map(|it| it.number)
    }
}

pub(super) fn turning_point(rounds: &[Round]) -> u32 {
    let lead = |round: &Round| round.held.leader();
    let index = match rounds.last().map(lead) {
        Some(last) if last.is_some() => {
            (rounds.iter().rposition(|round| lead(round) != last)).map_or(0, |before| before + 1)
        }
        _ => rounds.len().saturating_sub(1),
    };
    index as u32 + 1
}
