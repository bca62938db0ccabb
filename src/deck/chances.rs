use std::cmp::Ordering;

/// How a call would go against each card that the other side might hold.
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

    /// The rounds this call is worth on average: 1 for a sure win, a half for a sure draw.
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

/// Rounded, but 0 and 100 are kept for the impossible and the certain.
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
