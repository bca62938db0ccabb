use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::intake::Input;
use super::report::list;
use crate::deck::import::{CardTable, Cell, Column, Import, Role};
use crate::deck::number::Decimal;
use crate::deck::{excerpt, format_value};
use crate::ui::components::controls::{button, checkbox, text_input};
use crate::ui::components::{heading, lowest, select};
use crate::ui::platform::focus;
use crate::ui::words::count;

/// Enough rows for a quick check.
const ROWS_SHOWN: usize = 30;
const ROLES: [(Role, &str); 6] = [
    (Role::Number, "A number"),
    (Role::Name, "The name"),
    (Role::Biography, "The biography"),
    (Role::Creator, "The creator"),
    (Role::Picture, "The picture"),
    (Role::Dropped, "Leave out"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub import: Rc<Import>,
    pub notice: Html,
    pub on_input: Callback<Input>,
    pub on_cancel: Callback<MouseEvent>,
}

/// How a file was interpreted, for the player to correct or confirm before it becomes a deck.
#[component]
pub fn Preview(props: &Props) -> Html {
    let style = use_style(include_str!("preview.css"));
    let import = use_state(|| (*props.import).clone());
    let problems = use_state(Vec::new);
    let table = import.table();

    let (finished, set_problems) = (import.clone(), problems.setter());
    let on_input = props.on_input.clone();
    let make = move |_| match finished.finish() {
        Ok(reading) => on_input.emit(Input::Checked(reading)),
        Err(found) => {
            set_problems.set(found);
            focus::move_to(".unsettled");
        }
    };
    let clear = problems.setter();
    use_effect_with((*import).clone(), move |_| clear.set(Vec::new()));
    let sheets: Vec<&str> = import.tables.iter().map(|it| it.name.as_str()).collect();
    let chosen = import.clone();
    let on_sheet = Callback::from(move |at| {
        let mut next = (*chosen).clone();
        next.chosen = at;
        chosen.set(next);
    });
    let set_title = changing(&import, |table, title| table.title = title);
    let more = table.rows.len().saturating_sub(ROWS_SHOWN);

    html! {
        <div class={classes!("stack", style)}>
            {heading("", "Does this look right?")}
            <div class="actions">
                {text_input("Title", &table.title, set_title)}
                if sheets.len() > 1 { {select("Sheet", &sheets, import.chosen, on_sheet)} }
                {button("button primary", "Make the deck", make.into())}
                {button("button", "Cancel", props.on_cancel.clone())}
            </div>
            {props.notice.clone()}
            <div class="unsettled" role="alert" tabindex="-1">{list("problems", &problems)}</div>
            for (at, column) in table.columns.iter().enumerate() { {question(&import, at, column)} }
            <div class="table" role="group" aria-label="What was understood" tabindex="0">
                <table>
                    <thead>
                        <tr>
                            for (at, column) in table.columns.iter().enumerate() {
                                {head(&import, at, column)}
                            }
                        </tr>
                    </thead>
                    <tbody>for row in 0..table.rows.len() - more { {cells(table, row)} }</tbody>
                </table>
            </div>
            if more > 0 { <p class="quiet">{format!("And {} more.", count(more, "row"))}</p> }
            <h2>{"What was assumed"}</h2>
            {list("notes", &import.notes())}
        </div>
    }
}

fn changing<T: 'static>(
    import: &UseStateHandle<Import>,
    change: impl Fn(&mut CardTable, T) + 'static,
) -> Callback<T> {
    let import = import.clone();
    Callback::from(move |input| {
        let mut next = (*import).clone();
        change(&mut next.tables[import.chosen], input);
        import.set(next);
    })
}

/// Asks how to read an ambiguous number. It stays once answered, so that the answer can be changed.
fn question(import: &UseStateHandle<Import>, at: usize, column: &Column) -> Html {
    let doubt = column.doubtful.as_ref().zip(column.readings());
    let Some((cell, readings)) = doubt.filter(|_| column.role == Role::Number) else {
        return Html::default();
    };
    let question = format!(
        "{}: what is {}?",
        excerpt(&column.attribute.name),
        excerpt(&cell.text)
    );
    let answer = |decimal: Decimal| {
        let onclick = changing(import, move |table, _| {
            // A file rarely mixes formats, so apply the answer to every unanswered column.
            let open = table.columns.iter_mut().enumerate();
            (open.filter(|(other, it)| *other == at || it.decimal.is_none()))
                .for_each(|(_, it)| it.settle(decimal));
        });
        let pressed = (column.decimal == Some(decimal)).to_string();
        html! {
            <button type="button" class="button" aria-pressed={pressed} {onclick}>
                {readings[decimal as usize].to_string()}
            </button>
        }
    };
    html! {
        <div class={classes!("actions", "question", column.decimal.is_none().then_some("open"))}
            role="group" aria-label={question.clone()}>
            <p>{question}</p>{answer(Decimal::Point)}{answer(Decimal::Comma)}
        </div>
    }
}

fn head(import: &UseStateHandle<Import>, at: usize, column: &Column) -> Html {
    let attribute = &column.attribute;
    let rename = changing(import, move |table, name| {
        table.columns[at].attribute.name = name
    });
    let set_unit = changing(import, move |table, unit| {
        table.columns[at].attribute.unit = unit
    });
    let reverse = changing(import, move |it, on| {
        it.columns[at].attribute.lowest_wins = on
    });
    let set_role = changing(import, move |table, role: usize| {
        table.set_role(at, ROLES[role].0)
    });
    let role = ROLES.iter().position(|it| it.0 == column.role).unwrap_or(0);
    html! {
        <td class={class_of(column)}>
            <div class="stack" role="group" aria-label={attribute.name.clone()}>
                {text_input("Heading", &attribute.name, rename)}
                {select("Use as", &ROLES.map(|it| it.1), role, set_role)}
                if column.role == Role::Number {
                    {text_input("Unit", &attribute.unit, set_unit)}
                    {checkbox("Lowest wins", attribute.lowest_wins, reverse)}
                }
            </div>
        </td>
    }
}

fn cells(table: &CardTable, row: usize) -> Html {
    let cell = |(column, cell): (&Column, &Cell)| {
        let is_settled = cell.number.is_none() || column.value(cell).is_some();
        let content = match column.role {
            Role::Number if is_settled => html! {
                <b class={lowest(&column.attribute)}>
                    {format_value(column.value(cell), &column.attribute)}
                </b>
            },
            _ => excerpt(&cell.text).into(),
        };
        html! { <td class={class_of(column)}>{content}</td> }
    };
    html! { <tr>{for table.columns.iter().zip(&table.rows[row]).map(cell)}</tr> }
}

fn class_of(column: &Column) -> Option<&'static str> {
    (column.role == Role::Dropped).then_some("dropped")
}
