use crate::rules::Ending;
use crate::rules::sleuth::classic::{Debrief, Game, Round};
use crate::rules::sleuth::{Outcome, Rules, Seat};
use crate::store::ClassicBoard;
use crate::ui::i18n::t;

const MAX_SQUARES: usize = 40;

/// A finished game as text. It names no card and no call, so it spoils nothing.
pub fn share_text(
    game: &Game,
    board: &ClassicBoard,
    name: &str,
    debrief: Option<&Debrief>,
) -> String {
    let sender = debrief.map_or(Seat::FIRST, |debrief| debrief.seat);
    let score = board.you.and_then(|seat| game.score(seat));
    let rounds = &game.rounds()[..score.map_or(game.rounds().len(), |it| it.rounds)];
    let result = match (score.map(|it| it.ending), game.notebook().outcome()) {
        (Some(Ending::Won), _) => t!("classic-share-won", rounds = rounds.len()),
        (Some(Ending::Lost), _) => t!("classic-share-lost", rounds = rounds.len()),
        (None, Some(Outcome::Won(_))) => t!("classic-share-settled", rounds = rounds.len()),
        _ => t!("classic-share-tied", rounds = rounds.len()),
    };
    let mut summary = vec![result];
    if let Some(skill) = debrief.and_then(|debrief| debrief.skill) {
        summary.push(t!("classic-share-skill", skill));
    }
    if board.assisted {
        summary.push(t!("classic-share-assisted"));
    }
    let square = |round: &Round| match round.winner {
        Some(winner) if winner == sender => '🟩',
        Some(_) => '🔻',
        None => '➖',
    };
    let mut squares: String = rounds.iter().take(MAX_SQUARES).map(square).collect();
    if rounds.len() > MAX_SQUARES {
        squares.push('…');
    }
    let title = t!("classic-share-title", name);
    [title, summary.join(" · "), squares].join("\n")
}
