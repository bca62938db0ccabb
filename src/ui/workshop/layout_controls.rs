//! The preview's controls for how the table is laid out. Each shows the importer's guess.

use yew::prelude::*;

use crate::deck::CARDS;
use crate::deck::import::{Import, Layout, Pick, Role, SEPARATORS};
use crate::ui::components::controls::{button, checkbox};
use crate::ui::components::select;
use crate::ui::hooks::updating;
use crate::ui::i18n::{t, text};

/// A callback that reads the table again, with a change to its layout.
fn arranging<T: 'static>(
    import: &UseStateHandle<Import>,
    change: impl Fn(&mut Layout, T) + 'static,
) -> Callback<T> {
    updating(import, move |import, input| {
        let mut layout = import.layout.clone();
        change(&mut layout, input);
        import.arrange(layout);
    })
}

fn turn(layout: &mut Layout, transpose: bool) {
    (layout.transpose, layout.header) = (transpose, Pick::Guess);
}

/// What the importer suspects, each with the button that acts on it.
pub fn offers(import: &UseStateHandle<Import>) -> Html {
    let offer = |doubt: String, label: String, onclick| {
        html! {
            <div class="actions question open">
                <p>{doubt}</p>{button("button", label, onclick)}
            </div>
        }
    };
    html! {
        <>
            if import.looks_sideways() {
                {offer(t!("workshop-sideways"), t!("workshop-turn"),
                    arranging(import, |layout, _| turn(layout, true)))}
            }
            if import.is_too_long() {
                {offer(t!("workshop-too-long"), t!("workshop-take-first"),
                    arranging(import, |layout, _| layout.first = Some(*CARDS.end())))}
            }
        </>
    }
}

pub fn layout_controls(import: &UseStateHandle<Import>) -> Html {
    let sheets: Vec<String> = import.sheet_names().iter().map(text).collect();
    let (choose, transpose) = (updating(import, Import::choose), arranging(import, turn));
    html! {
        <div class="layout" role="group" aria-label={t!("workshop-layout")}>
            if sheets.len() > 1 {
                {select(&t!("workshop-sheet"), &sheets, import.chosen, choose)}
            }
            {separator(import)}
            {header(import)}
            {names(import)}
            {checkbox(&t!("workshop-cards-are-columns"), import.layout.transpose, transpose)}
        </div>
    }
}

fn separator(import: &UseStateHandle<Import>) -> Option<Html> {
    let (chosen, mut all) = (import.layout.separator?, SEPARATORS.to_vec());
    all.extend((!SEPARATORS.contains(&chosen)).then_some(chosen));
    let name = |separator: &char| match separator {
        '\t' => t!("workshop-separator-tabs"),
        ';' => t!("workshop-separator-semicolons"),
        '|' => t!("workshop-separator-bars"),
        ',' => t!("workshop-separator-commas"),
        ' ' => t!("workshop-separator-spaces"),
        other => other.to_string(),
    };
    let names: Vec<String> = all.iter().map(name).collect();
    let place = all.iter().position(|&it| it == chosen)?;
    let on_choose = arranging(import, move |it, at: usize| {
        it.separator = all.get(at).copied()
    });
    Some(select(&t!("workshop-separator"), &names, place, on_choose))
}

fn header(import: &UseStateHandle<Import>) -> Option<Html> {
    let rows = Some(import.first_rows.clone()).filter(|it| !it.is_empty())?;
    let chosen = match (&import.table, &import.layout.header) {
        (Ok(table), _) => table.header,
        (_, Pick::This(row)) => Some(*row),
        _ => None,
    };
    let place = rows.iter().position(|it| Some(it.0) == chosen);
    let mut labels = vec![t!("workshop-no-header")];
    labels.extend(
        rows.iter().map(|(number, start)| {
            t!("workshop-header-choice", number = number.to_string(), start)
        }),
    );
    let on_choose = arranging(import, move |layout, place: usize| {
        let row = place.checked_sub(1).and_then(|at| rows.get(at));
        layout.header = row.map_or(Pick::None, |it| Pick::This(it.0));
    });
    Some(select(
        &t!("workshop-header-row"),
        &labels,
        place.map_or(0, |at| at + 1),
        on_choose,
    ))
}

fn names(import: &UseStateHandle<Import>) -> Option<Html> {
    let columns = &import.table.as_ref().ok()?.columns;
    let place = columns.iter().position(|it| it.role == Role::Name);
    let mut labels = vec![t!("workshop-no-name-column")];
    labels.extend(columns.iter().map(|it| it.heading.name.clone()));
    let on_choose = updating(import, |import, place: usize| {
        if let Ok(table) = &mut import.table {
            table.name_from(place.checked_sub(1));
        }
    });
    Some(select(
        &t!("workshop-name-column"),
        &labels,
        place.map_or(0, |at| at + 1),
        on_choose,
    ))
}
