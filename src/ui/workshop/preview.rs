use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::layout_controls::{layout_controls, offers};
use super::question::question;
use super::report::list;
use crate::deck::import::{CardTable, Column, Import, Role};
use crate::deck::{Attribute, Reading, excerpt};
use crate::ui::components::controls::{checkbox, field, text_input, typed};
use crate::ui::components::{heading, lowest, select};
use crate::ui::hooks::updating;
use crate::ui::i18n::t;
use crate::ui::platform::focus;
use crate::ui::words;

/// Enough rows for a quick check.
const ROWS_SHOWN: usize = 30;
const ROLES: [Role; 6] = [
    Role::Number,
    Role::Name,
    Role::Biography,
    Role::Creator,
    Role::Picture,
    Role::Dropped,
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub import: Rc<Import>,
    pub notice: Html,
    /// Whether the deck is being made, which cannot be cancelled.
    pub is_busy: bool,
    pub on_confirm: Callback<Reading>,
    pub on_cancel: Callback<MouseEvent>,
}

/// How a file was interpreted, for the player to correct or confirm before it becomes a deck.
#[component]
pub fn Preview(props: &Props) -> Html {
    let style = use_style(include_str!("preview.css"));
    let import = use_state(|| (*props.import).clone());
    let problems = use_state(Vec::new);

    let (finished, set_problems) = (import.clone(), problems.setter());
    let on_confirm = props.on_confirm.clone();
    let make = move |_| match finished.finish() {
        Ok(reading) => on_confirm.emit(reading),
        Err(found) => {
            set_problems.set(found);
            focus::move_to(".unsettled");
        }
    };
    let clear = problems.setter();
    use_effect_with((*import).clone(), move |_| clear.set(Vec::new()));
    let set_title = editing(&import, |table, title| table.title = title);
    let (problems, title) = match &import.table {
        Ok(table) => (
            &problems[..],
            text_input(&t!("workshop-title"), &table.title, set_title),
        ),
        Err(cause) => (std::slice::from_ref(cause), Html::default()),
    };
    let notes = import.notes();

    html! {
        <div class={classes!("stack", style)}>
            {heading("", &t!("workshop-preview-heading"))}
            <div class="actions">
                {title}
                <button type="button" class="button primary" disabled={props.is_busy}
                    onclick={make}>{t!("workshop-make-deck")}</button>
                <button type="button" class="button" disabled={props.is_busy}
                    onclick={&props.on_cancel}>{t!("workshop-cancel")}</button>
            </div>
            {props.notice.clone()}
            <div class="unsettled" role="alert" tabindex="-1">{list("problems", problems)}</div>
            {offers(&import)}
            {layout_controls(&import)}
            if let Ok(table) = &import.table { {what_was_read(&import, table)} }
            if !notes.is_empty() {
                <h2>{t!("workshop-assumed")}</h2>
                {questions(&import, false)}
                {list("notes", &notes)}
            }
        </div>
    }
}

fn what_was_read(import: &UseStateHandle<Import>, table: &CardTable) -> Html {
    let more = table.card_count().saturating_sub(ROWS_SHOWN);
    let columns = || table.columns.iter().enumerate();
    html! {
        <>
            {questions(import, true)}
            <div class="table" role="group" aria-label={t!("workshop-understood")} tabindex="0">
                <table>
                    <thead>
                        <tr>for (at, column) in columns() { {head(import, at, column)} }</tr>
                    </thead>
                    <tbody>
                        for row in 0..table.card_count() - more {
                            <tr>for column in &table.columns { {cell(column, row)} }</tr>
                        }
                    </tbody>
                </table>
            </div>
            if more > 0 { <p class="quiet">{t!("workshop-more-rows", count = more)}</p> }
        </>
    }
}

fn editing<T: 'static>(
    import: &UseStateHandle<Import>,
    change: impl Fn(&mut CardTable, T) + 'static,
) -> Callback<T> {
    updating(import, move |import, input| {
        _ = import.table.as_mut().map(|it| change(it, input))
    })
}

fn editing_heading<T: 'static>(
    import: &UseStateHandle<Import>,
    at: usize,
    change: fn(&mut Attribute, T),
) -> Callback<T> {
    editing(import, move |table, input| {
        _ = table
            .columns
            .get_mut(at)
            .map(|column| column.edit(|it| change(it, input)));
    })
}

/// The questions that need an answer, or else those whose answer was guessed.
fn questions(import: &UseStateHandle<Import>, must_ask: bool) -> Html {
    let columns = import.table.iter().flat_map(|it| &it.columns).enumerate();
    let wanted = columns.filter(|it| it.1.must_ask == must_ask);
    wanted.filter_map(|(at, it)| ask(import, at, it)).collect()
}

fn ask(import: &UseStateHandle<Import>, at: usize, column: &Column) -> Option<Html> {
    let doubt = column
        .numbers
        .doubt
        .filter(|_| column.role == Role::Number)?;
    let on_answer = editing(import, move |table, decimal| {
        // A file rarely mixes formats, so apply the answer to every unanswered column.
        for (other, column) in table.columns.iter_mut().enumerate() {
            if other == at || column.numbers.doubt.is_some_and(|it| it.decimal.is_none()) {
                column.edit(|it| it.decimal = Some(decimal));
            }
        }
    });
    Some(question(
        &column.heading.name,
        &column.doubtful()?.text,
        doubt,
        on_answer,
    ))
}

fn head(import: &UseStateHandle<Import>, at: usize, column: &Column) -> Html {
    let heading = &column.heading;
    let rename = editing_heading(import, at, |it, name| it.name = name);
    let set_unit = editing_heading(import, at, |it, unit| it.unit = unit);
    let reverse = editing_heading(import, at, |it, on| it.lowest_wins = on);
    let set_role = editing(import, move |table, role: usize| {
        table.set_role(at, ROLES[role])
    });
    let role = ROLES.iter().position(|&it| it == column.role).unwrap_or(0);
    html! {
        <td class={class_of(column)}>
            <div class="stack" role="group" aria-label={heading.name.clone()}>
                {text_input(&t!("workshop-column-heading"), &heading.name, rename)}
                {select(&t!("workshop-use-as"), &ROLES.map(role_name), role, set_role)}
                if column.role == Role::Number {
                    {field(&t!("workshop-unit"), html! {
                        <input value={heading.unit.clone()} autocomplete="off"
                            placeholder={column.numbers.unit.clone()} oninput={typed(set_unit)} />
                    })}
                    {checkbox(&t!("workshop-lowest-wins"), heading.lowest_wins, reverse)}
                }
            </div>
        </td>
    }
}

fn role_name(role: Role) -> String {
    match role {
        Role::Number => t!("workshop-role-number"),
        Role::Name => t!("workshop-role-name"),
        Role::Biography => t!("workshop-role-biography"),
        Role::Creator => t!("workshop-role-creator"),
        Role::Picture => t!("workshop-role-picture"),
        Role::Dropped => t!("workshop-role-dropped"),
    }
}

fn cell(column: &Column, row: usize) -> Html {
    let (cell, attribute) = (&column.cells[row], column.attribute());
    let content = match column.role {
        Role::Number if !column.is_in_doubt(cell) => html! {
            <b class={lowest(&attribute)}>{words::value(column.value(cell), &attribute)}</b>
        },
        _ => excerpt(&cell.text).into(),
    };
    html! { <td class={class_of(column)}>{content}</td> }
}

fn class_of(column: &Column) -> Option<&'static str> {
    (column.role == Role::Dropped).then_some("dropped")
}
