use yew::prelude::*;
use yew_router::Routable;

use super::debrief::debrief;
use super::levels::level_buttons;
use super::narration::Narrator;
use super::{Deal, portrait};
use crate::profile::{Case, Rank};
use crate::rules::sleuth::{Debrief, Opponent, Outcome, Side};
use crate::ui::platform::{clock, page, random};
use crate::ui::route::{Address, Route, link};
use crate::ui::store::Store;
use crate::ui::theme::scoped;
use crate::ui::widgets::controls::button;
use crate::ui::widgets::{Share, confetti, heading};
use crate::ui::words::count;

pub fn end_screen(
    store: &Store,
    case: &Case,
    outcome: Outcome,
    name: &str,
    go: &Callback<Address>,
    on_replay: &Callback<Case>,
) -> Html {
    let scene = case.game.scene();
    let narrator = Narrator::new(&scene, &store.settings);
    let (mood, title, again) = match outcome {
        Outcome::Won(winner) if narrator.is_good_news(winner) => {
            ("won", "Case closed!", "Play Again")
        }
        Outcome::Won(_) => ("lost", "They got away", "Try Again"),
        Outcome::Tie => ("tied", "An open verdict", "Play Again"),
    };
    let Deal { setup, deck } = Deal::of(case);
    let start =
        go.reform(move |opponent| Deal::fresh(opponent, setup.quick, deck.clone()).address());
    let finished = case.clone();
    let replay_from = on_replay.reform(move |round| Case {
        id: random(),
        game: finished.game.rewound_to(round),
        custom: finished.custom,
        day: None,
        assisted: true,
    });
    let reviewed = if scene.opponent == Opponent::Friend {
        &Side::BOTH[..]
    } else {
        &[Side::Near]
    };
    let debriefs: Vec<(Side, Debrief)> = reviewed
        .iter()
        .map(|&side| (side, Debrief::of(&case.game, side)))
        .collect();
    let last_cards = scene
        .rounds
        .last()
        .into_iter()
        .flat_map(|round| round.cards.0);

    let mut standing = vec![name.to_owned()];
    if case.assisted {
        standing.push("Assisted".to_owned());
    }
    if case.day.is_some() {
        standing.push(format!(
            "Streak: {}",
            count(store.records.days.streak(clock::today()) as usize, "day")
        ));
    }
    standing.push(format!("Rank: {}", Rank::of(&store.records).title));

    html! {
        <div class={classes!(mood, scoped(include_str!("end_screen.css")))}>
            <div class="verdict">
                if mood == "won" { {confetti()} }
                <div class="pair">
                    for card in last_cards.map(|card| scene.deck.card(card)) { {portrait(&card.name, &card.image)} }
                </div>
                {heading("", title)}
                <p class="result">{format!("{}.", narrator.headline())}</p>
                <p>{standing.join(" · ")}</p>
                <div class="actions">
                    {button("button again", again, start.reform(move |_| setup.opponent))}
                    <Share label="Share" text={summary(case, outcome, name, &debriefs[0].1)} />
                </div>
            </div>
            <div class="sheet after">
                {debrief(&scene, &narrator, &debriefs, &replay_from)}
                <section class="stack">
                    <h2>{"Try another level"}</h2>
                    {level_buttons(&start)}
                    <div class="actions">
                        {link(Route::Records, "button", "Records")}
                        {link(Route::Landing, "button", "Back to the start")}
                    </div>
                </section>
            </div>
        </div>
    }
}

/// The result as text. It names no card and no call, so it spoils nothing.
fn summary(case: &Case, outcome: Outcome, name: &str, debrief: &Debrief) -> String {
    const MOST_SQUARES: usize = 40;
    let rounds = case.game.rounds();
    let result = match outcome {
        Outcome::Won(_) if case.game.setup().opponent == Opponent::Friend => "Settled",
        Outcome::Won(Side::Near) => "Won",
        Outcome::Won(Side::Far) => "Lost",
        Outcome::Tie => "Tied",
    };
    let mut text = format!(
        "Sleuth · {name}\n{result} in {}",
        count(rounds.len(), "round")
    );
    if let Some(skill) = debrief.skill {
        text += &format!(" · skill {skill}");
    }
    text += if case.assisted {
        " · assisted\n"
    } else {
        "\n"
    };
    text.extend(
        rounds
            .iter()
            .take(MOST_SQUARES)
            .map(|round| match round.winner {
                Some(Side::Near) => '🟩',
                Some(Side::Far) => '🔻',
                None => '➖',
            }),
    );
    if rounds.len() > MOST_SQUARES {
        text.push('…');
    }
    let deal = Deal {
        setup: case.game.setup(),
        deck: Some(case.game.deck().fingerprint()),
    };
    format!("{text}\n{}", page::absolute(&deal.address().to_path()))
}
