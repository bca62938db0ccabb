use yew::prelude::*;

use super::common::near_seat;
use crate::rules::sleuth::wits::other;
use crate::store::Setting;
use crate::store::WitsBoard;
use crate::ui::components::controls::checkbox;
use crate::ui::components::tables::{figures, table};
use crate::ui::i18n::t;
use crate::ui::narration::WitsNarrator;
use crate::ui::store::Store;
use crate::ui::words::table_name;

/// The statistics of the game in play, and its tricks so far.
pub fn stats(board: &WitsBoard, store: &Store) -> Html {
    let (narrator, seen) = (WitsNarrator::new(board), &board.view.seen);
    let (notebook, near) = (&seen.notebook, near_seat(board));
    let tricks_of = |seat| {
        let who = match narrator.rival() {
            Some(_) if seat != near => "rival",
            _ => narrator.who(seat),
        };
        let label = t!("wits-tricks-of", who, name = narrator.label(seat));
        (label, notebook.won[seat].to_string())
    };
    let mut standing = vec![
        (t!("wits-level"), table_name(board.seats)),
        tricks_of(near),
        tricks_of(other(near)),
    ];
    standing.extend(board.par.map(|par| (t!("wits-par"), par.to_string())));
    standing.extend((board.to_beat).map(|it| (t!("wits-to-beat"), it.points.to_string())));
    let columns = [t!("wits-column-call"), t!("wits-column-result")];
    let row =
        |(number, &trick): (u32, _)| vec![narrator.call(number, trick), narrator.account(trick)];
    let rows: Vec<_> = (1..).zip(&seen.tricks).map(row).collect();
    let (hints, on_hints) = (
        board.has_hints(&store.settings),
        store.on_setting(Setting::Hints),
    );
    html! {
        <>
            {figures(&standing)}
            <p>{t!("wits-star-explained")}</p>
            if !rows.is_empty() { {table(&t!("wits-tricks"), &columns, rows)} }
            if !board.is_online {
                {checkbox(&t!("wits-show-hints"), hints, on_hints)}
            }
        </>
    }
}
