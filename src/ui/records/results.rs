use yew::prelude::*;

use crate::profile::{Entry, Rank, Records, Table};
use crate::rules::Ending;
use crate::rules::qwetht::Class;
use crate::rules::simon::{Mode, Speed};
use crate::rules::sleuth::Opponent;
use crate::rules::smoothie::Board;
use crate::ui::platform::clock;
use crate::ui::route::{Route, link};
use crate::ui::widgets::controls::{figures, table};
use crate::ui::widgets::score_table;
use crate::ui::words::count;

/// Sleuth's tables with their names, and whether each is shown before it has been played.
fn sleuth_tables() -> Vec<(String, Table, bool)> {
    let kinds = [false, true]
        .into_iter()
        .flat_map(|quick| Opponent::all().map(move |it| (it, quick)));
    let mut tables: Vec<_> = kinds
        .map(|(opponent, quick)| {
            let name = format!("{}{}", opponent.name(), if quick { ", quick" } else { "" });
            (
                name,
                Table::sleuth(opponent, quick),
                !quick && opponent != Opponent::Friend,
            )
        })
        .collect();
    tables.push(("Daily Case".to_owned(), Table::daily(), true));
    tables.push(("Workshop decks".to_owned(), Table::custom_deck(), false));
    tables
}

pub fn rank(records: &Records) -> Html {
    let Rank {
        points,
        title,
        next,
    } = Rank::of(records);
    html! {
        <section class="panel rank">
            <div class="stack">
                <h2><span>{"Your rank"}</span>{" "}{title}</h2>
                if let Some((next, needed)) = next {
                    <progress value={points.to_string()} max={needed.to_string()} aria-label={format!("Progress to {next}")} />
                    <p>{format!("{points} of {needed} points to {next}. Harder wins earn more.")}</p>
                } else {
                    <p>{format!("{points} points. There is nobody left to impress.")}</p>
                }
            </div>
            {figures(&[
                ("Daily streak", records.days.streak(clock::today()).to_string()),
                ("Best daily streak", records.days.best_streak().to_string()),
            ])}
        </section>
    }
}

pub fn levels(records: &Records) -> Html {
    let tile = |(name, table, always): (String, Table, bool)| {
        let totals = records.totals(&table);
        let all = [
            ("Played", totals.played.to_string()),
            ("Won", totals.won.to_string()),
            ("Streak", totals.streak.to_string()),
            ("Best streak", totals.best_streak.to_string()),
            (
                "Fewest rounds",
                totals
                    .shortest_win
                    .map_or("–".to_owned(), |rounds| rounds.to_string()),
            ),
        ];
        // Between two players, neither is "you".
        let shown = if name.starts_with(Opponent::Friend.name()) {
            &all[..1]
        } else {
            &all
        };
        (always || totals.played > 0).then(|| html! {
            <section class="panel stack" aria-label={name.clone()}><h2>{&name}</h2>{figures(shown)}</section>
        })
    };
    html! { <div class="tiles">{for sleuth_tables().into_iter().filter_map(tile)}</div> }
}

pub fn recent(records: &Records) -> Html {
    let tables = sleuth_tables();
    let row = |entry: &Entry| {
        let (name, ..) = tables.iter().find(|(_, table, _)| *table == entry.table)?;
        let result = match entry.ending {
            Ending::Tied => "Tied",
            _ if name.starts_with(Opponent::Friend.name()) => "Settled",
            Ending::Won => "Won",
            Ending::Lost => "Lost",
        };
        let assisted = if entry.assisted { ", assisted" } else { "" };
        let result = format!(
            "{result} in {}{assisted}",
            count(entry.length as usize, "round")
        );
        Some(vec![name.clone(), result, clock::date_of(entry.at)])
    };
    let rows: Vec<_> = records.recent().iter().filter_map(row).collect();
    html! {
        <section class="panel stack">
            <h2>{"Recent games"}</h2>
            if rows.is_empty() {
                <p>{"The casebook is empty. "}{link(Route::Landing, "", "Open your first case.")}</p>
            } else {
                {table("Recent games", &["Game", "Result", "Date"], rows)}
            }
        </section>
    }
}

pub fn simon(records: &Records) -> Html {
    let kinds = Mode::ALL
        .into_iter()
        .flat_map(|mode| Speed::ALL.map(|speed| (mode, speed)));
    let tables = kinds.map(|(mode, speed)| {
        (
            format!("{}, {}", mode.name(), speed.name()),
            Table::simon(mode, speed),
        )
    });
    small_game(Route::Simon, "Simon", score_tables(records, tables))
}

pub fn smoothie(records: &Records) -> Html {
    let tables =
        Board::ALL.map(|board| (format!("{} board", board.name()), Table::smoothie(board)));
    small_game(
        Route::Smoothie,
        "Smoothie Moves",
        score_tables(records, tables),
    )
}

pub fn qwetht(records: &Records) -> Html {
    let row = |class: Class| {
        let totals = records.totals(&Table::qwetht(class));
        vec![
            class.name().to_owned(),
            totals.won.to_string(),
            totals.played.saturating_sub(totals.won).to_string(),
        ]
    };
    let ours = |entry: &&Entry| {
        Class::ALL
            .iter()
            .any(|&class| entry.table == Table::qwetht(class))
    };
    let fates: Vec<&Entry> = records.recent().iter().filter(ours).collect();
    small_game(
        Route::Qwetht,
        "QWETHT",
        html! {
            <>
                {table("Victories and deaths", &["Class", "Victories", "Deaths"], Class::ALL.map(row).to_vec())}
                if !fates.is_empty() { <ul class="quiet">for entry in fates { <li>{&entry.note}</li> }</ul> }
            </>
        },
    )
}

fn score_tables(records: &Records, tables: impl IntoIterator<Item = (String, Table)>) -> Html {
    let played: Vec<_> = tables
        .into_iter()
        .filter(|(_, table)| records.scores(table).next().is_some())
        .collect();
    html! {
        <>
            if played.is_empty() { <p class="quiet">{"No scores yet."}</p> }
            for (name, table) in played { <h3>{&name}</h3>{score_table(records, &table, &name)} }
        </>
    }
}

fn small_game(route: Route, name: &'static str, results: Html) -> Html {
    html! { <section class="panel stack" aria-label={name}><h2>{link(route, "", name)}</h2>{results}</section> }
}
