use super::{Outcome, Seat};

/// The statistics of one simulated game.
#[derive(Default)]
pub struct Played {
    pub outcome: Option<Outcome>,
    pub rounds: usize,
    pub took_a_round: [bool; 2],
    pub lead_changes: u64,
    /// Whether the game was still undecided with two tricks left.
    pub open_late: bool,
    pub accusations: u32,
    pub unmaskings: u32,
}

impl Played {
    pub fn add_round(&mut self, caller: Seat, winner: Option<Seat>) {
        self.rounds += 1;
        if let Some(winner) = winner {
            self.took_a_round[winner.0] = true;
            self.lead_changes += u64::from(winner != caller);
        }
    }
}
