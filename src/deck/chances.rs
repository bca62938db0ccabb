use std::cmp::Ordering;

/// How many of the opponent's possible cards a call would beat, draw with and lose to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chances {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Chances {
    pub fn total(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Wins minus losses.
    pub fn margin(self) -> i32 {
        self.wins.cast_signed() - self.losses.cast_signed()
    }

    /// The call's expected value in rounds: 1 for a certain win, 0.5 for a certain draw.
    pub fn worth(self) -> f64 {
        f64::from(2 * self.wins + self.draws) / f64::from(2 * self.total().max(1))
    }

    pub fn win_percent(self) -> u32 {
        percent(self.wins, self.total())
    }

    /// The chance of not being beaten.
    pub fn holding_percent(self) -> u32 {
        percent(self.wins + self.draws, self.total())
    }

    pub fn draw_percent(self) -> u32 {
        percent(self.draws, self.total())
    }
}

/// A rounded percentage. It is 0 only if `part` is 0, and 100 only if `part` is `whole`.
fn percent(part: u32, whole: u32) -> u32 {
    match part {
        0 => 0,
        _ if part == whole => 100,
        _ => ((part * 100 + whole / 2) / whole).clamp(1, 99),
    }
}

impl FromIterator<Ordering> for Chances {
    fn from_iter<I: IntoIterator<Item = Ordering>>(results: I) -> Self {
        let mut chances = Self::default();
        for result in results {
            match result {
                Ordering::Greater => chances.wins += 1,
                Ordering::Equal => chances.draws += 1,
                Ordering::Less => chances.losses += 1,
            }
        }
        chances
    }
}
