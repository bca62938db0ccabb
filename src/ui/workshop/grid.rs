use std::rc::Rc;

use yew::prelude::*;

use super::grid_row::{CellEvent, GridRow};
use super::handle::DraftHandle;
use super::headings::Headings;
use super::intake::Input;
use super::pager::pager;
use super::paste::paste_cells;
use super::question::question;
use super::report::Report;
use crate::deck::import::pasted_cells;
use crate::deck::{ATTRIBUTES, CARDS};
use crate::profile::{Column, Draft};
use crate::store::workshop::Edit;
use crate::ui::components::select;
use crate::ui::hooks::use_latest;
use crate::ui::i18n::t;
use crate::ui::platform::focus;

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
            // A blank deck has nothing to keep, so a whole table is previewed like any import.
            let is_blank = pasted_on.card_count() == 0 && !pasted_on.is_being_set_up();
            if is_blank && rows.get(1).is_some_and(|it| it.len() > 2) {
                on_input.emit(Input::Text(text));
            } else if let Some(report) = paste_cells(&editor, &pasted_on, (row, column), rows) {
                on_report.emit(report);
            }
        }
    }));
    // A narrow screen shows either the attributes or one card.
    let shows_attributes = use_state(|| false);
    let set_view = shows_attributes.setter();
    let (on_view, show_card) = (
        Callback::from(move |it| set_view.set(it)),
        shows_attributes.setter(),
    );
    let on_add = move |_| {
        show_card.set(false);
        go_to.emit((count, 0));
    };

    let pages: Vec<String> = (0..count)
        .step_by(PAGE)
        .map(|from| {
            t!(
                "workshop-card-range",
                first = from + 1,
                last = count.min(from + PAGE)
            )
        })
        .collect();

    let ask = |(at, column): (usize, &Column)| {
        let on_answer = handle.editing(move |decimal| Edit::Decimal(at, decimal));
        let (text, doubt) = column.doubtful.as_ref().zip(column.numbers.doubt)?;
        Some(question(&column.attribute.name, text, doubt, on_answer))
    };
    let show_attributes = shows_attributes.setter();
    let add_attribute = handle.editing(move |_| {
        show_attributes.set(true);
        Edit::AddAttribute(t!("workshop-new-attribute"))
    });
    html! {
        <>
            {for columns.iter().enumerate().filter_map(ask)}
            {pager(draft, *selected, *shows_attributes, on_select, on_view)}
            <div class={classes!("table", "grid", shows_attributes.then_some("attributes"))}
                role="group" aria-label={t!("workshop-view-cards")}>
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
            <div class="actions tools" data-rapid="">
                <button type="button" class="button" disabled={count >= *CARDS.end()}
                    onclick={on_add}>{t!("workshop-add-card")}</button>
                <button type="button" class="button" disabled={columns.len() >= *ATTRIBUTES.end()}
                    onclick={add_attribute}>
                    {t!("workshop-add-attribute")}
                </button>
                if count > PAGE {
                    <div class="pages">
                        {select(&t!("workshop-show-cards"), &pages, first / PAGE,
                            on_select.reform(|it| it * PAGE))}
                    </div>
                }
            </div>
        </>
    }
}

/// Focuses a cell, and returns whether that cell is showing.
fn focus_cell((row, column): (usize, usize)) -> bool {
    let cell = format!("[data-cell='{row}-{column}']");
    focus::move_to(&cell) && focus::is_on(&cell)
}
