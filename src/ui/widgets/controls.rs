//! Real form controls, each with its label.

use web_sys::{File, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

pub fn button(class: &'static str, label: impl Into<Html>, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{label.into()}</button> }
}

pub fn field(label: &str, control: Html) -> Html {
    html! { <label class="field"><span>{label}</span>{control}</label> }
}

pub fn checkbox(label: &str, checked: bool, changed: Callback<bool>) -> Html {
    let onchange =
        changed.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

/// A drop-down list. It reports the position of the option chosen.
pub fn select(label: &str, options: &[&str], chosen: usize, changed: Callback<usize>) -> Html {
    let options: Vec<String> = options.iter().map(|&option| option.to_owned()).collect();
    field(
        label,
        html! { <Select label={label.to_owned()} {options} {chosen} {changed} /> },
    )
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: String,
    options: Vec<String>,
    chosen: usize,
    changed: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let SelectProps {
        label,
        options,
        chosen,
        changed,
    } = props;
    let node = use_node_ref();
    // Once a list has been touched its `selected` attributes no longer steer it.
    let (list, index) = (node.clone(), *chosen as i32);
    use_effect(move || {
        list.cast::<HtmlSelectElement>()
            .iter()
            .for_each(|it| it.set_selected_index(index))
    });
    let onchange = changed.reform(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index()
            .max(0) as usize
    });
    html! {
        <select ref={node} aria-label={label.clone()} {onchange}>
            for (index, option) in options.iter().enumerate() {
                <option value={option.to_ascii_lowercase()} selected={index == *chosen}>{option}</option>
            }
        </select>
    }
}

/// Hears the text of an `<input>` as it is typed.
pub fn typed(changed: Callback<String>) -> Callback<InputEvent> {
    changed.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())
}

pub fn text_input(label: &str, value: &str, changed: Callback<String>) -> Html {
    field(
        label,
        html! { <input value={value.to_owned()} autocomplete="off" oninput={typed(changed)} /> },
    )
}

pub fn text_area(label: &str, value: &str, changed: Callback<String>) -> Html {
    let oninput = changed
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    field(
        label,
        html! { <textarea rows="4" value={value.to_owned()} {oninput} /> },
    )
}

/// A button that opens the device's file chooser.
pub fn file_button(label: &'static str, accept: &'static str, chosen: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            chosen.emit(file);
        }
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    html! { <label class="button file">{label}<input type="file" {accept} {onchange} /></label> }
}

/// Labelled numbers, in a row.
pub fn figures(figures: &[(&str, String)]) -> Html {
    html! {
        <dl class="figures">
            for (label, value) in figures {
                <div><dt>{*label}</dt><dd>{value}</dd></div>
            }
        </dl>
    }
}

/// A table in which each row is headed by its first cell.
pub fn table(caption: &str, columns: &[&str], rows: Vec<Vec<String>>) -> Html {
    html! {
        <table>
            <caption class="unseen">{caption}</caption>
            <thead><tr>for column in columns { <th scope="col">{*column}</th> }</tr></thead>
            <tbody>
                for row in rows {
                    <tr>
                        for (index, cell) in row.into_iter().enumerate() {
                            if index == 0 { <th scope="row">{cell}</th> } else { <td>{cell}</td> }
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
