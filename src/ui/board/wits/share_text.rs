use super::near_seat;
use crate::rules::sleuth::wits::Trick;
use crate::store::WitsBoard;

/// A finished game as text. It names no card, call or accusation, so it spoils nothing.
pub fn share_text(board: &WitsBoard, name: &str) -> String {
    let (seen, seat) = (&board.view.seen, near_seat(board));
    let mark = |trick: &Trick| if trick.winner == seat { '🟩' } else { '🔻' };
    let marks: String = seen.tricks.iter().map(mark).collect();
    let mut score = format!("{} of {}", seen.notebook.won[seat], seen.notebook.length);
    if let Some(par) = board.par {
        score += &format!(" · par {par}");
    }
    if board.assisted {
        score += " · assisted";
    }
    format!("Sleuth · {name}\n{marks}\n{score}")
}
