use yew::prelude::*;

use crate::rules::sleuth::wits::other;
use crate::store::Setting;
use crate::store::wits::WitsBoard;
use crate::ui::components::controls::checkbox;
use crate::ui::components::tables::{figures, table};
use crate::ui::narration::WitsNarrator;
use crate::ui::store::Store;

/// The figures of the game in play, and its tricks so far.
pub fn stats(board: &WitsBoard, store: &Store) -> Html {
    let (narrator, seen) = (WitsNarrator::new(board), &board.view.seen);
    let (notebook, rival) = (&seen.notebook, narrator.rival());
    let mut standing = vec![
        ("Level", rival.level_name().to_owned()),
        ("Your tricks", notebook.won[seen.seat].to_string()),
        ("Rival’s tricks", notebook.won[other(seen.seat)].to_string()),
    ];
    standing.extend(board.par.map(|par| ("Par", par.to_string())));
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
            <p>{rival.habit()}{" A star marks a suspect’s own best number."}</p>
            if !rows.is_empty() { {table("Tricks", &["Call", "Result"], rows)} }
            {checkbox("Show hints (marks the game as assisted)", hints, on_hints)}
        </>
    }
}
