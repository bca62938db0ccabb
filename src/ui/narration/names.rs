use crate::profile::{distinct_name, player_name};
use crate::rules::sleuth::{Occupant, Seat};
use crate::store::Board;
use crate::ui::rivals::Rival;

/// The name for each seat in the narration. No two seats have the same name.
pub struct Names {
    labels: Vec<String>,
    you: Option<Seat>,
    /// The computer's seat, if it is called only "your rival".
    rival: Option<Seat>,
}

impl Names {
    pub fn new<V>(board: &Board<V>) -> Self {
        let mut labels: Vec<String> = Vec::new();
        for seat in board.seats.seats() {
            let name = match board.seats[seat] {
                _ if board.you == Some(seat) => "You".to_owned(),
                Occupant::Computer(level) => Rival(level).short_name().to_owned(),
                Occupant::Person => {
                    player_name(board.names.get(seat.0).map_or("", |it| it), seat.0)
                }
            };
            let taken = [&labels[..], &["You".to_owned()]].concat();
            let is_you = board.you == Some(seat);
            labels.push(if is_you {
                name
            } else {
                distinct_name(&name, &taken)
            });
        }
        let (you, rival) = (board.you, None);
        Self { labels, you, rival }
    }

    /// Like `new`, but a computer that is the only opponent is called "Rival".
    pub fn with_plain_rival<V>(board: &Board<V>) -> Self {
        let (mut names, seats) = (Self::new(board), board.seats);
        let computer = seats.seats().find(|&seat| seats[seat] != Occupant::Person);
        if let (Some(seat), 2) = (computer, seats.count()) {
            (names.rival, names.labels[seat.0]) = (Some(seat), "Rival".to_owned());
        }
        names
    }

    pub fn label(&self, seat: Seat) -> &str {
        &self.labels[seat.0]
    }

    /// "Your", "Rival’s" or "Ada’s".
    pub fn whose(&self, seat: Seat) -> String {
        match self.you == Some(seat) {
            true => "Your".to_owned(),
            false => format!("{}’s", self.label(seat)),
        }
    }

    /// "You win", "Your rival wins" or "Ada wins".
    pub fn does(&self, seat: Seat, you_do: &str, one_does: &str) -> String {
        match Some(seat) {
            seat if seat == self.you => format!("You {you_do}"),
            seat if seat == self.rival => format!("Your rival {one_does}"),
            _ => format!("{} {one_does}", self.label(seat)),
        }
    }
}
