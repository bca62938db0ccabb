//! Tables and rows of numbers.

use yew::prelude::*;

use crate::profile::{Category, Records, player_name};

/// How many of a game's results are listed.
pub const RECENT: usize = 20;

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
    let row = |cells: Vec<String>| {
        html! {
            <tr>
                for (index, cell) in cells.into_iter().enumerate() {
                    if index == 0 { <th scope="row">{cell}</th> } else { <td>{cell}</td> }
                }
            </tr>
        }
    };
    html! {
        // A table that is too wide scrolls instead of breaking its words.
        <div class="table" role="group" aria-label={caption.to_owned()} tabindex="0">
            <table>
                <caption class="visually-hidden">{caption}</caption>
                <thead><tr>for column in columns { <th scope="col">{*column}</th> }</tr></thead>
                <tbody>{for rows.into_iter().map(row)}</tbody>
            </table>
        </div>
    }
}

pub fn score_table(records: &Records, category: &Category, caption: &str) -> Html {
    let places = (1_u32..).map(|place| place.to_string());
    let rows: Vec<Vec<String>> = (places.zip(records.scores().table(category)))
        .map(|(place, line)| vec![place, player_name(&line.name, 0), line.points.to_string()])
        .collect();
    if rows.is_empty() {
        return html! { <p class="quiet">{"No scores yet."}</p> };
    }
    table(caption, &["Place", "Name", "Score"], rows)
}
