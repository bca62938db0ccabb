//! Where each seat is on the board, and its colour.

use crate::rules::sleuth::Seat;
use crate::store::ClassicBoard;

/// The seat at the bottom of the board. Two players who share a device keep their sides.
pub fn near_seat(board: &ClassicBoard) -> Seat {
    match (board.you, board.seats.count()) {
        (None, 2) => Seat::FIRST,
        _ => board.view.seat,
    }
}

/// The class that puts a seat on its side of the board.
pub fn side(board: &ClassicBoard, seat: Seat) -> &'static str {
    if seat == near_seat(board) {
        "near"
    } else {
        "far"
    }
}

/// The style that says where a seat is. `--side` is -1 for the near seat and 1 for the others, and
/// `--lane` runs from -1 to 1 along the row of those.
pub fn direction(board: &ClassicBoard, seat: Seat) -> String {
    let seats = board.seats.count();
    match (seat.0 + seats - near_seat(board).0) % seats {
        0 => "--side:-1;--lane:0".to_owned(),
        place => format!("--side:1;--lane:calc({place} - {seats} / 2)"),
    }
}

/// The style that gives a seat its colour, in `--seat`.
pub fn colour(seat: Seat) -> &'static str {
    [
        "--seat:#46573f;",
        "--seat:#8c2f39;",
        "--seat:#34558b;",
        "--seat:#7a4b86;",
    ][seat.0]
}
