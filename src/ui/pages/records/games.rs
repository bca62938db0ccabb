use yew::prelude::*;

use crate::profile::{Category, GameResult, Records};
use crate::rules::Ending;
use crate::rules::sleuth::{Length, Opponent, Variant};
use crate::ui::components::tables::{RECENT, figures, table};
use crate::ui::platform::clock;
use crate::ui::words::count;

/// The games of Sleuth that are counted together.
#[derive(Clone, Copy)]
enum Group {
    Regular(Opponent, Length),
    Wits(Opponent),
    Online(Variant),
    Daily,
    PastDaily,
    Table { between_friends: bool },
    WitsWorkshopDecks { between_friends: bool },
    WorkshopDecks { between_friends: bool },
}

impl Group {
    fn all() -> impl Iterator<Item = Self> {
        let regular = |length| Opponent::all().map(move |it| Self::Regular(it, length));
        let regular = Length::ALL.into_iter().flat_map(regular);
        let others = [false, true].into_iter().flat_map(|between_friends| {
            [
                Self::Table { between_friends },
                Self::WitsWorkshopDecks { between_friends },
                Self::WorkshopDecks { between_friends },
            ]
        });
        let wits = Opponent::all().map(Self::Wits);
        let others = Variant::ALL.map(Self::Online).into_iter().chain(others);
        (regular.chain(wits).chain([Self::Daily, Self::PastDaily])).chain(others)
    }

    fn category(self) -> Category {
        match self {
            Self::Regular(opponent, length) => Category::sleuth(opponent, length),
            Self::Wits(opponent) => Category::wits(opponent),
            Self::Online(variant) => Category::online(variant),
            Self::Daily => Category::daily(),
            Self::PastDaily => Category::past_daily(),
            Self::Table { between_friends } => Category::table(between_friends),
            Self::WitsWorkshopDecks { between_friends } => {
                Category::wits_workshop_deck(between_friends)
            }
            Self::WorkshopDecks { between_friends } => Category::workshop_deck(between_friends),
        }
    }

    fn name(self) -> String {
        match self {
            Self::Regular(opponent, Length::Full) => opponent.name().to_owned(),
            Self::Regular(opponent, Length::Quick) => format!("{}, quick", opponent.name()),
            Self::Regular(opponent, Length::Family) => format!("{}, family", opponent.name()),
            Self::Wits(opponent) => format!("Battle of Wits: {}", opponent.name()),
            Self::Online(variant) => format!("{}, online", variant.name()),
            Self::Daily => "Daily Case".to_owned(),
            Self::PastDaily => "Past cases".to_owned(),
            Self::Table {
                between_friends: false,
            } => "Three or four seats".to_owned(),
            Self::Table { .. } => "Round one table".to_owned(),
            Self::WitsWorkshopDecks {
                between_friends: false,
            } => "Battle of Wits: workshop decks".to_owned(),
            Self::WitsWorkshopDecks { .. } => {
                "Battle of Wits: two players, workshop decks".to_owned()
            }
            Self::WorkshopDecks {
                between_friends: false,
            } => "Workshop decks".to_owned(),
            Self::WorkshopDecks { .. } => "Two players, workshop decks".to_owned(),
        }
    }

    /// Where people share the device none of them is "you", so there are no wins to count.
    fn is_between_friends(self) -> bool {
        match self {
            Self::Regular(opponent, _) | Self::Wits(opponent) => opponent == Opponent::Friend,
            Self::Table { between_friends }
            | Self::WitsWorkshopDecks { between_friends }
            | Self::WorkshopDecks { between_friends } => between_friends,
            Self::Online(_) | Self::Daily | Self::PastDaily => false,
        }
    }
}

fn totals(records: &Records) -> Html {
    let tile = |group: Group| {
        let totals = records.totals(&group.category());
        let (best_game, best) = match group {
            Group::Regular(..)
            | Group::Online(Variant::Classic)
            | Group::Table { .. }
            | Group::WorkshopDecks { .. } => {
                ("Fewest rounds", totals.shortest_win.map(|it| it as usize))
            }
            _ => ("Most tricks", records.most_tricks(&group.category())),
        };
        let best = best.map(|it| it.to_string());
        // The Daily's "streak" counts days, and is shown with the calendar.
        let [streak, best_streak] = match group {
            Group::Daily => ["Wins in a row", "Most in a row"],
            _ => ["Streak", "Best streak"],
        };
        let all = [
            ("Played", totals.played.to_string()),
            ("Won", totals.won.to_string()),
            (streak, totals.streak.to_string()),
            (best_streak, totals.best_streak.to_string()),
            (best_game, best.unwrap_or_else(|| "–".to_owned())),
        ];
        let shown = if group.is_between_friends() {
            &all[..1]
        } else {
            &all
        };
        html! {
            if totals.played > 0 {
                <section class="panel stack" aria-label={group.name()}>
                    <h3>{group.name()}</h3>
                    {figures(shown)}
                </section>
            }
        }
    };
    Group::all().map(tile).collect()
}

/// The results of Sleuth games. Empty until a game has been played.
pub fn games(records: &Records) -> Html {
    let row = |result: &GameResult| {
        let group = Group::all().find(|group| group.category() == result.category)?;
        let ending = match result.ending {
            Ending::Tied => "Tied",
            _ if group.is_between_friends() => "Settled",
            Ending::Won => "Won",
            Ending::Lost => "Lost",
        };
        let score = match result.tricks {
            Some((own, theirs)) => format!("{own}–{theirs}"),
            None => format!("in {}", count(result.length as usize, "round")),
        };
        let remark = match (result.is_replay, result.assisted) {
            (true, _) => ", replay",
            (false, true) => ", assisted",
            (false, false) => "",
        };
        let summary = format!("{ending} {score}{remark}");
        Some(vec![group.name(), summary, clock::date_of(result.at)])
    };
    let rows: Vec<_> = records.results().filter_map(row).take(RECENT).collect();
    html! {
        if Group::all().any(|group| records.totals(&group.category()).played > 0) {
            <h2>{"Your games"}</h2>
            <div class="tiles">{totals(records)}</div>
            <section class="panel stack">
                <h3>{"Recent games"}</h3>
                {table("Recent games", &["Game", "Result", "Date"], rows)}
            </section>
        }
    }
}
