use yew::prelude::*;

use super::near_seat;
use crate::rules::sleuth::wits::other;
use crate::store::Setting;
use crate::store::WitsBoard;
use crate::ui::components::controls::checkbox;
use crate::ui::components::tables::{figures, table};
use crate::ui::narration::WitsNarrator;
use crate::ui::rivals::Rival;
use crate::ui::store::Store;

/// The statistics of the game in play, and its tricks so far.
pub fn stats(board: &WitsBoard, store: &Store) -> Html {
    let (narrator, seen) = (WitsNarrator::new(board), &board.view.seen);
    let (notebook, near) = (&seen.notebook, near_seat(board));
    let far = narrator
        .rival()
        .map_or_else(|| narrator.whose(other(near)), |_| "Rival’s".to_owned());
    let labels = [narrator.whose(near), far].map(|whose| whose + " tricks");
    let mut standing = vec![
        ("Level", board.seats.name().to_owned()),
        (&*labels[0], notebook.won[near].to_string()),
        (&*labels[1], notebook.won[other(near)].to_string()),
    ];
    standing.extend(board.par.map(|par| ("Par", par.to_string())));
    standing.extend(
        board
            .to_beat
            .map(|score| ("To beat", score.points.to_string())),
    );
    let row = |(number, &trick): (u32, _)| {
        vec![
            format!("{number}. {}", narrator.call(trick)),
            narrator.account(trick),
        ]
    };
    let rows: Vec<_> = (1..).zip(&seen.tricks).map(row).collect();
    let (hints, on_hints) = (
        board.has_hints(&store.settings),
        store.on_setting(Setting::Hints),
    );
    html! {
        <>
            {figures(&standing)}
            <p>
                {narrator.rival().map(Rival::habit)}{" A star marks a suspect’s own best number."}
            </p>
            if !rows.is_empty() { {table("Tricks", &["Call", "Result"], rows)} }
            if !board.is_online {
                {checkbox("Show hints (marks the game as assisted)", hints, on_hints)}
            }
        </>
    }
}
