use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::challenge::{comparison, is_unbeaten};
use super::earned::{earned, last_word, triumph, use_fanfare};
use super::next_daily::NextDaily;
use super::next_step::NextStep;
use super::share_result::signing_panel;
use super::verdict::{Closing, Verdict};
use super::{BoardView, ShareResult};
use crate::profile::{DeckSource, Earnings, GameKind, Records, SavedGame};
use crate::rules::Ending;
use crate::rules::sleuth::Opponent;
use crate::store::{Action, Board, Deal};
use crate::ui::components::controls::button;
use crate::ui::components::{LevelButtons, backup_reminder, fresh_deal, link, rival_face, use_go};
use crate::ui::i18n::t;
use crate::ui::platform::{boot, clock, random};
use crate::ui::rivals::Rival;
use crate::ui::route::Route;
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props<V: BoardView> {
    pub board: Rc<Board<V>>,
    /// What the game is called, such as its level.
    pub name: String,
    /// How a Daily Case's mystery ended.
    #[prop_or_default]
    pub closing: Option<Closing>,
}

/// How the store's open game ended, what it earned, and what to do next.
#[component]
pub fn EndScreen<V: BoardView>(props: &Props<V>) -> Html {
    let (board, name, closing) = (&props.board, &props.name, props.closing.clone());
    let (store, go) = (use_store(), use_go());
    let style = use_style(include_str!("end_screen.css"));
    let earnings = Earnings::of(&store.records, board.id);
    use_fanfare(earnings.as_ref());
    let Some(saved) = store.finished_game() else {
        return Html::default();
    };
    let (deal, setup, is_daily) = (
        Deal::of(saved),
        saved.game().setup(),
        saved.kind.day().is_some(),
    );
    let ending = board.ending.unwrap_or(Ending::Tied);
    let is_unbeaten = is_unbeaten(saved);
    let again = if ending == Ending::Lost || is_unbeaten {
        t!("board-try-again")
    } else {
        t!("board-play-again")
    };

    let start = go.reform(fresh_deal(Deal::after(saved, &store.deck)));
    // A replay has an address of its own, so Back returns to this debrief.
    let dispatch = store.dispatcher();
    let on_replay = Callback::from(move |round| {
        let new_id = random();
        dispatch.emit(Action::Replay { round, new_id });
        go.emit(Route::of(V::VARIANT).with_query(deal.clone().with_game(new_id)));
    });
    let on_again = match is_daily || is_unbeaten || (saved.is_replay && ending == Ending::Lost) {
        true => on_replay.reform(|_| 1),
        false => start.reform(move |_| setup.seats),
    };
    let Some(report) = V::report(saved.game(), board, name, Some(on_replay)) else {
        return Html::default();
    };
    let mut share_lines = vec![report.share_text];
    share_lines.extend(closing.as_ref().map(|it| it.share_line.clone()));
    let share = |label: Option<String>| {
        html! { <ShareResult {label} saved={saved.clone()} text={share_lines.join("\n")} /> }
    };
    let (against_friend, side_by_side) = comparison(saved, board).unzip();

    let next_step = match is_unbeaten {
        true => NextStep::Again,
        false => NextStep::after(saved, ending, &store.records, clock::today()),
    };
    // A player who has just closed a mystery is offered another.
    let next_case = store.first_unsolved(boot::case_slugs());
    let next_case = next_case.filter(|_| closing.is_some() && !is_unbeaten);
    let next_case = next_case.filter(|_| next_step != NextStep::TodaysCase);
    let is_again_offered = next_case.is_none() && next_step == NextStep::Again;
    let main_step = match next_step {
        _ if let Some((number, slug)) = next_case => link(
            Route::Case { slug },
            "button main-step",
            t!("board-next-case", number),
        ),
        NextStep::Again => button("button main-step", &*again, on_again.clone()),
        NextStep::TodaysCase => link(clock::today(), "button main-step", t!("board-todays-case")),
        NextStep::Rival(level) => {
            let words = t!("board-next-rival", rival = Rival(level).with_level());
            let label = html! { <>{rival_face(Rival(level))}{words}</> };
            let seats = Opponent::Computer(level).seats();
            button("button main-step", label, start.reform(move |_| seats))
        }
    };
    let is_first_win = earnings.as_ref().is_some_and(|it| it.first_win.is_some());
    let rival = Rival::among(setup.seats).filter(|_| setup.seats.count() == 2);
    let picture = rival.map(|it| last_word(it, it.parting_line(ending, saved.id), is_first_win));
    let triumph = earnings.as_ref().and_then(triumph);
    let notes = html! {
        <>
            if let Some(result) = against_friend { <p class="result">{result}</p> }
            <p class="quiet">{caption(name, saved, ending, &store.records)}</p>
        </>
    };
    let after = html! {
        <div class="stack">
            {closing.as_ref().map(|it| it.reasoning.clone())}
            {side_by_side}
            {report.debrief}
            if board.you.is_some() {
                {signing_panel(&store, share(Some(t!("board-send-challenge"))))}
            }
            <div class="actions">
                {link(Route::Records, "button", t!("board-records"))}
                {link(Route::Landing, "button", t!("board-back-to-start"))}
            </div>
            {backup_reminder(&store)}
        </div>
    };
    html! {
        <div class={style}>
            <Verdict<V> {board} {picture} {triumph} {closing} {notes} {after}>
                if let Some(earnings) = &earnings { {earned(earnings, board.view.deck())} }
                <div class="next-steps">
                    {main_step}
                    <div class="actions quieter">
                        if !is_again_offered { {button("button", again, on_again)} }
                        {share(None)}
                    </div>
                </div>
                if is_daily { <NextDaily is_offered={next_step == NextStep::TodaysCase} /> }
                <div class="another">
                    <h2>{t!("board-another-level")}</h2>
                    <LevelButtons variant={V::VARIANT} on_choose={&start} is_compact=true />
                </div>
            </Verdict<V>>
        </div>
    }
}

/// The small print: which game this was, and how it counts.
fn caption(name: &str, saved: &SavedGame, ending: Ending, records: &Records) -> String {
    let mut parts = vec![name.to_owned()];
    if saved.assisted {
        let seats = saved.game().setup().seats;
        let is_ranked = seats.is_duel()
            && !seats.is_shared()
            && saved.deck_source == DeckSource::Site
            && !matches!(saved.kind, GameKind::Past(_));
        let won = is_ranked && ending == Ending::Won;
        parts.push(t!("board-assisted", won));
    }
    if saved.kind.streak_day().is_some() {
        let days = records.days().streak(clock::today());
        parts.push(t!("board-streak", days));
    }
    parts.join(" · ")
}
