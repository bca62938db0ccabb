use std::rc::Rc;

use yew::prelude::*;

use super::grid_row::{CellEvent, GridRow};
use super::handle::DraftHandle;
use super::headings::Headings;
use super::intake::Input;
use super::report::Report;
use crate::deck::import::pasted_cells;
use crate::deck::{ATTRIBUTES, CARDS};
use crate::profile::{Column, Draft};
use crate::store::workshop::Edit;
use crate::ui::components::select;
use crate::ui::hooks::use_latest;
use crate::ui::platform::focus;
use crate::ui::words;

/// How many rows are drawn at a time, so that typing stays fast in the largest deck.
const PAGE: usize = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: DraftHandle,
    pub draft: Rc<Draft>,
    pub columns: Rc<Vec<Column>>,
    pub selected: usize,
    pub on_select: Callback<usize>,
    pub on_input: Callback<Input>,
    pub on_report: Callback<Report>,
}

/// The cards as a spreadsheet. Enter and the up and down arrows move between rows.
#[component]
pub fn Grid(props: &Props) -> Html {
    let Props {
        handle,
        draft,
        columns,
        selected,
        on_select,
        ..
    } = props;
    let (count, first) = (draft.cards.len(), selected / PAGE * PAGE);

    // The cell to focus may be in a row that has not been rendered yet.
    let wanted = use_mut_ref(|| None::<(usize, usize)>);
    let pending = wanted.clone();
    use_effect(move || _ = pending.borrow_mut().take_if(|cell| focus_cell(*cell)));
    let add_card = handle.editing(|()| Edit::AddCard);
    let go_to = on_select.filter_reform(move |(row, column): (usize, usize)| {
        (row <= count && row < *CARDS.end()).then(|| {
            // Focus at once if possible, because the next key may come before the next render.
            wanted.replace(Some((row, column)).filter(|&cell| !focus_cell(cell)));
            if row == count {
                add_card.emit(());
            }
            row
        })
    });
    let (editor, go, select_row) = (handle.clone(), go_to.clone(), on_select.clone());
    let (on_input, on_report) = (props.on_input.clone(), props.on_report.clone());
    let pasted_on = draft.clone();
    let on_event = use_latest(Callback::from(move |(row, column, what)| match what {
        CellEvent::Focus => select_row.emit(row),
        CellEvent::Up if row > 0 => _ = go.emit((row - 1, column)),
        CellEvent::Down { may_add } if may_add || row + 1 < count => _ = go.emit((row + 1, column)),
        CellEvent::Up | CellEvent::Down { .. } => {}
        CellEvent::Paste(text) => {
            let rows = pasted_cells(&text);
            // A whole table has its own headings, so it is previewed like any other import.
            if pasted_on.card_count() == 0 && rows.get(1).is_some_and(|it| it.len() > 2) {
                return on_input.emit(Input::Text(text));
            }
            let surplus = pasted_on.surplus(row, column, &rows);
            if surplus > 0 {
                let headline = format!(
                    "The deck had no room for {}.",
                    words::count(surplus, "cell")
                );
                let advice = "Add attributes first, up to eight, or paste fewer cells.";
                on_report.emit(Report::new(headline, vec![advice.to_owned()]));
            }
            editor.edit(Edit::Paste { row, column, rows });
        }
    }));

    let pages: Vec<String> = (0..count)
        .step_by(PAGE)
        .map(|from| format!("{} to {}", from + 1, count.min(from + PAGE)))
        .collect();
    let pages: Vec<&str> = pages.iter().map(String::as_str).collect();
    html! {
        <>
            <div class="table grid" role="group" aria-label="Cards">
                <table>
                    <thead><Headings {handle} attributes={draft.attributes.clone()} /></thead>
                    <tbody>
                        for (at, card) in draft.cards.iter().enumerate().skip(first).take(PAGE) {
                            <GridRow key={at} {handle} {at} {card} {columns}
                                selected={at == *selected} on_event={&on_event} />
                        }
                    </tbody>
                </table>
            </div>
            <div class="actions tools">
                <button type="button" class="button" disabled={count >= *CARDS.end()}
                    onclick={move |_| _ = go_to.emit((count, 0))}>{"Add a card"}</button>
                <button type="button" class="button" disabled={columns.len() >= *ATTRIBUTES.end()}
                    onclick={handle.editing(|_| Edit::AddAttribute)}>
                    {"Add an attribute"}
                </button>
                if count > PAGE {
                    {select("Show cards", &pages, first / PAGE, on_select.reform(|it| it * PAGE))}
                }
            </div>
        </>
    }
}

/// Focuses a cell, and returns whether that cell has been rendered.
fn focus_cell((row, column): (usize, usize)) -> bool {
    focus::move_to(&format!("[data-cell='{row}-{column}']"))
}
