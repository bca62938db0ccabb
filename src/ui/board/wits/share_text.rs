use super::common::near_seat;
use crate::rules::sleuth::wits::Trick;
use crate::store::WitsBoard;
use crate::ui::i18n::t;

/// A finished game as text. It names no card, call or accusation, so it spoils nothing.
pub fn share_text(board: &WitsBoard, name: &str) -> String {
    let (seen, seat) = (&board.view.seen, near_seat(board));
    let mark = |trick: &Trick| if trick.winner == seat { '🟩' } else { '🔻' };
    let marks: String = seen.tricks.iter().map(mark).collect();
    let (won, length) = (seen.notebook.won[seat], seen.notebook.length);
    let mut score = vec![t!("wits-share-score", won, length)];
    score.extend(board.par.map(|par| t!("wits-share-par", par)));
    score.extend(board.assisted.then(|| t!("wits-share-assisted")));
    [t!("wits-share-title", name), marks, score.join(" · ")].join("\n")
}
