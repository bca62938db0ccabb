mod deck_choice;
mod dialogs;
mod game_choice;
mod table_dialog;

use stylist::yew::use_style;
use yew::prelude::*;
use yew_router::Routable;

use crate::profile::{DeckSource, GameKind};
use crate::rules::sleuth::Variant;
use crate::store::{Action, DailyStatus, Deal, State, UnfinishedGame};
use crate::ui::components::controls::button;
use crate::ui::components::{
    Frame, LevelButtons, LevelLinks, Modal, fresh_deal, heading, link, use_go, use_listed_deck,
    use_query,
};
use crate::ui::hooks::use_dialog;
use crate::ui::own_decks::use_own_decks;
use crate::ui::platform::{IN_BROWSER, boot, clock};
use crate::ui::route::{Address, Route};
use crate::ui::store::use_store;
use deck_choice::deck_choice;
use dialogs::{NewGame, Size, ask_to_abandon, describe, more, quick_game, two_players, whole_deck};
use game_choice::game_choice;
use table_dialog::TableDialog;

#[derive(Clone, Copy)]
enum Dialog {
    Saved,
    More,
    Quick,
    WholeDeck,
    TwoPlayers,
    Table,
    /// Asks before abandoning the game with this id, and optionally starts a new game.
    Abandon(u64, Option<NewGame>),
}

#[component]
pub fn Landing() -> Html {
    let (store, go) = (use_store(), use_go());
    let style = use_style(include_str!("landing.css"));
    let dialog = use_dialog();
    let chosen = use_state(|| first_choice(&store));
    let choose = chosen.setter();
    let games = store.unfinished_games();
    let query = use_query();
    let found = use_listed_deck(query.deck);
    let own_decks = use_own_decks();
    let (deck, source) = match found {
        Ok(found) => found,
        Err(why) => return why.page(Route::Landing, "Play with this site’s deck"),
    };
    let is_own = source == DeckSource::Workshop;
    let title = if is_own {
        deck.title()
    } else {
        "The card game of great detectives"
    };
    let fingerprint = deck.full_fingerprint();
    let own_place = own_decks
        .iter()
        .position(|it| is_own && it.fingerprint == fingerprint);

    let deal = |variant| {
        let usual = Deal::usual(variant, &deck, source);
        go.reform(move |(seats, size): NewGame| fresh_deal(size.of(usual.clone()))(seats))
    };
    let start = |variant| {
        let in_the_way = |game: &&UnfinishedGame| {
            (game.variant, game.kind) == (variant, GameKind::Regular) && !game.decided
        };
        games.iter().find(in_the_way).map_or(deal(variant), |game| {
            let (dialog, id) = (dialog.clone(), game.id);
            Callback::from(move |new_game| dialog.open(Dialog::Abandon(id, Some(new_game))))
        })
    };
    // Read the choice through the handle, because a press may come before the next render.
    let (starts, game) = (Variant::ALL.map(start), chosen.clone());
    let start_chosen = move |seats| starts[*game as usize].emit((seats, Size::Usual));
    let resume = |game: &UnfinishedGame| {
        let address = Address::from(game);
        let onclick = go.reform(move |_| address.clone());
        button(
            "button primary",
            format!("Resume {}", describe(game)),
            onclick,
        )
    };
    let modal = dialog.current().and_then(|open| match open {
        Dialog::Saved if games.is_empty() => None,
        Dialog::Saved => Some(html! {
            <Modal key="saved" title="Open cases" on_close={dialog.closer()}>
                for game in &games {
                    <div class="saved" role="group" aria-label={describe(game)}>
                        {resume(game)}
                        {button("button", "Abandon", dialog.opener(Dialog::Abandon(game.id, None)))}
                    </div>
                }
            </Modal>
        }),
        Dialog::More => Some(more(
            [
                ("Quick case", dialog.opener(Dialog::Quick)),
                ("Whole deck", dialog.opener(Dialog::WholeDeck)),
                ("Two players", dialog.opener(Dialog::TwoPlayers)),
                ("Round one table", dialog.opener(Dialog::Table)),
            ],
            dialog.closer(),
        )),
        Dialog::WholeDeck => Some(whole_deck(
            deck.card_count(),
            &start(Variant::Classic),
            dialog.closer(),
        )),
        Dialog::Quick => Some(quick_game(&start(Variant::Classic), dialog.closer())),
        Dialog::TwoPlayers => Some(two_players(
            &store,
            Variant::ALL.map(start),
            dialog.closer(),
        )),
        Dialog::Table => {
            let lasting = |(seats, length)| (seats, Size::Lasting(length));
            let on_deal = start(Variant::Classic).reform(lasting);
            Some(html! { <TableDialog key="table" {on_deal} on_close={dialog.closer()} /> })
        }
        Dialog::Abandon(id, new_game) => {
            let game = games.iter().find(|game| game.id == id)?;
            let (abandon, deal) = (
                store.on(move |()| Action::Abandon { id }),
                deal(game.variant),
            );
            let on_close = match new_game {
                Some(_) => dialog.closer(),
                None => dialog.opener(Dialog::Saved),
            };
            let on_yes = on_close.reform(move |_| {
                abandon.emit(());
                if let Some(new_game) = new_game {
                    deal.emit(new_game);
                }
            });
            Some(ask_to_abandon(game, new_game.is_some(), on_yes, on_close))
        }
    });

    html! {
        <Frame title="">
            <div class={style} data-leads-to={Route::of(*chosen).to_path()}>
                {heading("", title)}
                {game_choice(&deck, *chosen, &Callback::from(move |it| choose.set(it)))}
                if IN_BROWSER {
                    <LevelButtons on_choose={start_chosen} />
                } else {
                    // The CSS shows only the links for the chosen game.
                    <div class="classic-links"><LevelLinks variant={Variant::Classic} /></div>
                    <div class="wits-links"><LevelLinks variant={Variant::Wits} /></div>
                }
                <div class="row">
                    if let [latest, others @ ..] = games.as_slice() {
                        {resume(latest)}
                        if !others.is_empty() {
                            {button("button", format!("{} more", others.len()),
                                dialog.opener(Dialog::Saved))}
                        }
                    }
                    {daily(&store)}
                </div>
                {deck_choice(&own_decks, own_place, &go)}
                <div class="elsewhere">
                    {link(Route::HowToPlay, "rules", "How to Play")}
                    {link(Route::Online, "needs-server", "Play online")}
                    {button("", "More ways to play", dialog.opener(Dialog::More))}
                </div>
                {modal}
            </div>
        </Frame>
    }
}

/// The game that was chosen before the wasm loaded or, if none was, the game played last.
fn first_choice(store: &State) -> Variant {
    let early = boot::take_early_choice();
    let chosen = Variant::ALL
        .into_iter()
        .find(|it| Some(it.name()) == early.as_deref());
    chosen.unwrap_or(store.games.latest_variant())
}

fn daily(store: &State) -> Html {
    let today = clock::today();
    let (class, status) = match store.daily_status(today) {
        // A pre-rendered page cannot know the player's status.
        _ if !IN_BROWSER => ("button daily", "One deal for all"),
        DailyStatus::Waiting => ("button daily waiting", "Waiting for you"),
        DailyStatus::Begun => ("button daily waiting", "Begun"),
        DailyStatus::Done | DailyStatus::DoneLate => ("button daily", "Done"),
    };
    let status = match store.records.days().streak(today) {
        0 | 1 => status.to_owned(),
        days => format!("{status} · {days}-day streak"),
    };
    link(
        Route::Daily,
        class,
        html! { <>{"Daily Case"}{" "}<span>{status}</span></> },
    )
}
