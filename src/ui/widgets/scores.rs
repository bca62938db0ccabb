//! High-score tables, and the name that goes on them.

use yew::prelude::*;

use super::controls::{field, table, typed};
use crate::profile::{MAX_NAME, Records, Score, Table};
use crate::ui::store::{Store, use_store};

/// Keeps a game's line in its table up to date with its points and the player's name.
#[hook]
pub fn use_high_score(id: u64, table: Table, points: Option<u32>) {
    let store = use_store();
    let name = store.settings.name(0);
    let score = points.filter(|&points| points > 0).map(|points| Score {
        id,
        table,
        name,
        points,
    });
    use_effect_with(score, move |score| {
        if let Some(score) = score.clone() {
            store.edit_records(|records| records.post(score));
        }
    });
}

pub fn score_table(records: &Records, of: &Table, caption: &str) -> Html {
    let rows: Vec<Vec<String>> = (1..)
        .zip(records.scores(of))
        .map(|(place, line): (u32, _)| {
            vec![
                place.to_string(),
                line.name.clone(),
                line.points.to_string(),
            ]
        })
        .collect();
    if rows.is_empty() {
        return html! { <p class="quiet">{"No scores yet."}</p> };
    }
    table(caption, &["Place", "Name", "Score"], rows)
}

/// The remembered name of the first or second player.
pub fn name_field(store: &Store, label: &str, player: usize) -> Html {
    let changed =
        store.setting(|settings, (player, name): (usize, String)| settings.names[player] = name);
    let input = html! {
        <input value={store.settings.names[player].clone()} maxlength={MAX_NAME.to_string()}
            placeholder={format!("Player {}", player + 1)} autocomplete="off"
            oninput={typed(changed.reform(move |name| (player, name)))} />
    };
    field(label, input)
}
