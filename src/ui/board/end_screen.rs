use stylist::yew::use_style;
use yew::prelude::*;

use super::debrief_panel::DebriefPanel;
use super::share_text::share_text;
use crate::profile::{GameKind, Rank, Records, SavedGame};
use crate::rules::Ending;
use crate::rules::sleuth::classic::{Debrief, Outcome};
use crate::store::Deal;
use crate::store::sleuth::{Action, Sleuth};
use crate::ui::components::controls::button;
use crate::ui::components::{
    Confetti, LevelButtons, Share, fresh_deal, heading, link, portrait, use_go,
};
use crate::ui::narration::{Narrator, is_good_news};
use crate::ui::platform::{clock, random};
use crate::ui::route::Route;
use crate::ui::sheet;
use crate::ui::store::{use_game, use_store};
use crate::ui::words::count;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the game is called, such as its level.
    pub name: String,
}

/// How the store's open game ended, and what to do next.
#[component]
pub fn EndScreen(Props { name }: &Props) -> Html {
    let (sleuth, store, go) = (use_game::<Sleuth>(), use_store(), use_go());
    let style = use_style(sheet!("board/end_screen.css"));
    let (Some(saved), Some(board)) = (sleuth.finished(), sleuth.board()) else {
        return Html::default();
    };
    let game = saved.game();
    let (deal, setup, kind) = (Deal::of(saved), game.setup(), saved.kind);
    let ending = match game.notebook().outcome() {
        Some(Outcome::Won(winner)) if is_good_news(setup.seats, winner) => Ending::Won,
        Some(Outcome::Won(_)) => Ending::Lost,
        _ => Ending::Tied,
    };
    let (mood, title, again) = match ending {
        Ending::Won => ("won", "Case closed!", "Play Again"),
        Ending::Lost => ("lost", "They got away", "Try Again"),
        Ending::Tied => ("tied", "An open verdict", "Play Again"),
    };
    let headline = Narrator::new(&board, &store.settings).headline();
    let last_cards = game.rounds().last().into_iter().flat_map(|it| it.shown());
    let debriefs: Vec<Debrief> = setup
        .seats
        .people()
        .map(|seat| Debrief::of(game, seat))
        .collect();

    let deck = deal.deck.clone();
    let start = go.reform(move |opponent| fresh_deal(opponent, setup.length, deck.clone()));
    let replay = sleuth.on(|round| Action::Replay {
        round,
        new_id: random(),
    });
    let on_replay = Callback::from(move |round| {
        replay.emit(round);
        // A second try at a Daily is an ordinary game, at an ordinary game's address.
        if kind != GameKind::Regular {
            go.emit(deal.clone().into());
        }
    });

    html! {
        <div class={classes!(mood, style)}>
            <div class="outcome">
                if ending == Ending::Won { <Confetti /> }
                <div class="pair">
                    for (_, card) in last_cards { {portrait(game.deck().card(card))} }
                </div>
                {heading("", title)}
                <p class="result">{format!("{headline}.")}</p>
                <p>{standing(name, saved, &store.records)}</p>
                <div class="actions">
                    {button("button again", again, start.reform(move |_| setup.opponent()))}
                    <Share label="Share" text={share_text(saved, name, debriefs.first())} />
                </div>
            </div>
            <div class="sheet after">
                <DebriefPanel {board} debriefs={debriefs.clone()} {on_replay} />
                <section class="stack">
                    <h2>{"Try another level"}</h2>
                    <LevelButtons on_choose={&start} />
                    <div class="actions">
                        {link(Route::Records, "button", "Records")}
                        {link(Route::Landing, "button", "Back to the start")}
                    </div>
                </section>
            </div>
        </div>
    }
}

fn standing(name: &str, saved: &SavedGame, records: &Records) -> String {
    let mut parts = vec![name.to_owned()];
    if saved.assisted {
        parts.push("Assisted".to_owned());
    }
    if let GameKind::Daily(_) = saved.kind {
        let streak = records.days.streak(clock::today());
        parts.push(format!("Streak: {}", count(streak as usize, "day")));
    }
    parts.push(format!("Rank: {}", Rank::of(records).title));
    parts.join(" · ")
}
