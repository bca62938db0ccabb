use crate::rules::Ending;
use crate::rules::sleuth::classic::{Debrief, Game, Round};
use crate::rules::sleuth::{Outcome, Rules, Seat};
use crate::ui::words::count;

const MOST_SQUARES: usize = 40;

/// A finished game as text. It names no card and no call, so it spoils nothing.
pub fn share_text(game: &Game, assisted: bool, name: &str, debrief: Option<&Debrief>) -> String {
    let setup = game.setup();
    let sender = debrief.map_or(Seat::FIRST, |debrief| debrief.seat);
    let score = setup.seats.only_person().and_then(|seat| game.score(seat));
    let result = match (score.map(|it| it.ending), game.notebook().outcome()) {
        (Some(Ending::Won), _) => "Won",
        (Some(Ending::Lost), _) => "Lost",
        (None, Some(Outcome::Won(_))) => "Settled",
        _ => "Tied",
    };
    let rounds = &game.rounds()[..score.map_or(game.rounds().len(), |it| it.rounds)];
    let mut summary = format!("{result} in {}", count(rounds.len(), "round"));
    if let Some(skill) = debrief.and_then(|debrief| debrief.skill) {
        summary += &format!(" · skill {skill}");
    }
    if assisted {
        summary += " · assisted";
    }
    let square = |round: &Round| match round.winner {
        Some(winner) if winner == sender => '🟩',
        Some(_) => '🔻',
        None => '➖',
    };
    let mut squares: String = rounds.iter().take(MOST_SQUARES).map(square).collect();
    if rounds.len() > MOST_SQUARES {
        squares.push('…');
    }
    format!("Sleuth · {name}\n{summary}\n{squares}")
}
