use yew::prelude::*;

use crate::profile::{Category, GameResult, Rank, Records};
use crate::rules::Ending;
use crate::rules::sleuth::{Length, Opponent};
use crate::ui::components::link;
use crate::ui::components::tables::{RECENT, figures, table};
use crate::ui::platform::clock;
use crate::ui::route::Route;
use crate::ui::words::count;

/// The games of Sleuth that are counted together.
#[derive(Clone, Copy)]
enum Group {
    Regular(Opponent, Length),
    Wits(Opponent),
    Daily,
    PastDaily,
    WitsWorkshopDecks,
    WorkshopDecks { between_friends: bool },
}

impl Group {
    fn all() -> impl Iterator<Item = Self> {
        let regular = |length| Opponent::all().map(move |it| Self::Regular(it, length));
        let regular = Length::ALL.into_iter().flat_map(regular);
        let workshop = [false, true].map(|between_friends| Self::WorkshopDecks { between_friends });
        let others = [Self::Daily, Self::PastDaily, Self::WitsWorkshopDecks];
        (regular.chain(Opponent::all().map(Self::Wits)).chain(others)).chain(workshop)
    }

    fn category(self) -> Category {
        match self {
            Self::Regular(opponent, length) => Category::sleuth(opponent, length),
            Self::Wits(opponent) => Category::wits(opponent),
            Self::Daily => Category::daily(),
            Self::PastDaily => Category::past_daily(),
            Self::WitsWorkshopDecks => Category::wits_workshop_deck(),
            Self::WorkshopDecks { between_friends } => Category::workshop_deck(between_friends),
        }
    }

    fn name(self) -> String {
        match self {
            Self::Regular(opponent, Length::Full) => opponent.name().to_owned(),
            Self::Regular(opponent, Length::Quick) => format!("{}, quick", opponent.name()),
            Self::Wits(opponent) => format!("Battle of Wits: {}", opponent.name()),
            Self::Daily => "Daily Case".to_owned(),
            Self::PastDaily => "Past cases".to_owned(),
            Self::WitsWorkshopDecks => "Battle of Wits: workshop decks".to_owned(),
            Self::WorkshopDecks {
                between_friends: false,
            } => "Workshop decks".to_owned(),
            Self::WorkshopDecks { .. } => "Two players, workshop decks".to_owned(),
        }
    }

    fn is_shown_unplayed(self) -> bool {
        matches!(
            self,
            Self::Regular(Opponent::Computer(_), Length::Full) | Self::Daily
        )
    }

    /// Between two players neither is "you", so there are no wins to count.
    fn is_between_friends(self) -> bool {
        matches!(
            self,
            Self::Regular(Opponent::Friend, _)
                | Self::WorkshopDecks {
                    between_friends: true
                }
        )
    }
}

pub fn rank(records: &Records) -> Html {
    let Rank {
        points,
        title,
        next,
    } = Rank::of(records);
    let days = records.days();
    html! {
        <section class="panel rank dark">
            <div class="stack">
                <h2><span>{"Your rank"}</span>{" "}{title}</h2>
                if let Some((next, needed)) = next {
                    <progress value={points.to_string()} max={needed.to_string()}
                        aria-label={format!("Progress to {next}")} />
                    <p>{format!("{points} of {needed} points to {next}. \
                        Harder wins earn more.")}</p>
                } else {
                    <p>{format!("{points} points. There is nobody left to impress.")}</p>
                }
            </div>
            {figures(&[
                ("Daily streak", days.streak(clock::today()).to_string()),
                ("Best daily streak", days.best_streak().to_string()),
            ])}
        </section>
    }
}

pub fn totals(records: &Records) -> Html {
    let tile = |group: Group| {
        let totals = records.totals(&group.category());
        let (best_game, best) = match group {
            Group::Regular(..) | Group::WorkshopDecks { .. } => {
                ("Fewest rounds", totals.shortest_win.map(|it| it as usize))
            }
            _ => ("Most tricks", records.most_tricks(&group.category())),
        };
        let best = best.map(|it| it.to_string());
        // The Daily's streak is of days, and is shown with the rank.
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
            if group.is_shown_unplayed() || totals.played > 0 {
                <section class="panel stack" aria-label={group.name()}>
                    <h2>{group.name()}</h2>
                    {figures(shown)}
                </section>
            }
        }
    };
    html! { <div class="tiles">{for Group::all().map(tile)}</div> }
}

pub fn recent(records: &Records) -> Html {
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
        let assisted = if result.assisted { ", assisted" } else { "" };
        let summary = format!("{ending} {score}{assisted}");
        Some(vec![group.name(), summary, clock::date_of(result.at)])
    };
    let rows: Vec<_> = records.results().filter_map(row).take(RECENT).collect();
    html! {
        <section class="panel stack">
            <h2>{"Recent games"}</h2>
            if rows.is_empty() {
                <p>
                    {"The casebook is empty. "}{link(Route::Landing, "", "Open your first case.")}
                </p>
            } else {
                {table("Recent games", &["Game", "Result", "Date"], rows)}
            }
        </section>
    }
}
