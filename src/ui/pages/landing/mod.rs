mod deck_choice;
mod dialogs;
mod friends_dialog;
mod game_choice;
mod launcher;
mod mysteries;
mod remembered;
mod standing;
mod terms;

use stylist::yew::use_style;
use yew::prelude::*;
use yew_router::Routable;

use crate::profile::DeckSource;
use crate::rules::sleuth::Variant;
use crate::store::{DETECTIVES, Query, State};
use crate::ui::components::controls::button;
use crate::ui::components::{
    Frame, LevelButtons, LevelLinks, NoDeck, heading, link, use_go, use_listed_deck, use_query,
    waiting,
};
use crate::ui::hooks::use_dialog;
use crate::ui::i18n::{t, translated};
use crate::ui::platform::{IN_BROWSER, boot};
use crate::ui::route::{Route, Section, use_section};
use crate::ui::store::use_store;
use crate::ui::words::deck_title;
use deck_choice::DeckChoice;
use game_choice::game_choice;
use launcher::{Dialog, Launcher};
use mysteries::{daily, next_case};
use remembered::use_remembered_deck;
use standing::standing;
use terms::{Terms, length_against_rival};

#[component]
pub fn Landing() -> Html {
    let (store, go) = (use_store(), use_go());
    let style = use_style(include_str!("landing.css"));
    let dialog = use_dialog();
    let terms = use_state(|| Terms::Usual);
    let chosen = use_state(|| first_choice(&store));
    let choose = chosen.setter();
    let section = use_section();
    let open_friends = dialog.opener(Dialog::Friends(*chosen));
    let open = open_friends.clone();
    use_effect_with(section, move |section| {
        if section.as_deref() == Some(&Section::FRIENDS) {
            open.emit(());
        }
    });
    let query = use_query();
    let remembered = use_remembered_deck(query.deck.is_none());
    let wanted = query.deck.clone().or(remembered.clone().flatten());
    let found = use_listed_deck(wanted.clone());
    let (deck, source) = match found {
        _ if remembered.is_none() => return waiting(),
        Ok(found) => found,
        Err(NoDeck::StillLooking) => return waiting(),
        // A remembered deck that cannot be had must not keep the player from the others.
        Err(_) if query.deck.is_none() => (store.deck.clone(), DeckSource::Site),
        Err(why) => {
            let detectives = Query::for_deck(Some(DETECTIVES.to_owned()));
            return why.page(
                Route::Landing.with_query(detectives),
                &t!("landing-use-site-deck"),
            );
        }
    };
    let shown = translated(&deck, &store.deck);
    let title = match source {
        DeckSource::Site => t!("landing-title"),
        _ => deck_title(&shown.roster().title),
    };
    let link_name = wanted.filter(|_| source != DeckSource::Site);
    let launcher = Launcher {
        store: store.clone(),
        go,
        deck: deck.clone(),
        source,
        link_name: link_name.clone(),
        dialog: dialog.clone(),
    };
    // Read the choice through the handle, because a press may come before the next render.
    let (starts, game) = (Variant::ALL.map(|it| launcher.start(it)), chosen.clone());
    let length = terms.clone();
    let start_chosen = move |seats| starts[*game as usize].emit((seats, *length));

    html! {
        <Frame title="">
            <div class={style} data-leads-to={Route::of(*chosen).to_path()}>
                {heading("", &title)}
                {game_choice(&shown, *chosen, &Callback::from(move |it| choose.set(it)))}
                if IN_BROWSER {
                    <LevelButtons variant={*chosen} on_choose={start_chosen} />
                } else {
                    // The CSS shows only the links for the chosen game.
                    <div class="classic-links"><LevelLinks variant={Variant::Classic} /></div>
                    <div class="wits-links"><LevelLinks variant={Variant::Wits} /></div>
                }
                <div class="row">
                    if let [latest, others @ ..] = launcher.resume_buttons().as_slice() {
                        {latest.clone()}
                        if !others.is_empty() {
                            {button("button", t!("landing-more-games", count = others.len()),
                                dialog.opener(Dialog::Saved))}
                        }
                    }
                    <div class="today">
                        {next_case(&store)}{daily(&store)}{standing(&store.records)}
                    </div>
                </div>
                <DeckChoice deck={&shown} {source} {link_name}
                    should_remember={query.deck.is_some()} />
                <div class="elsewhere">
                    {link(Route::HowToPlay, "rules", t!("site-how-to-play"))}
                    {button("", t!("landing-friends"), open_friends.reform(|_| ()))}
                    {link(Route::Decks, "", t!("site-decks"))}
                    {length_against_rival(&deck, &terms)}
                </div>
                {launcher.open_dialog()}
            </div>
        </Frame>
    }
}

/// The game that was chosen before the wasm loaded or, if none was, the game played last.
fn first_choice(store: &State) -> Variant {
    let early = boot::take_early_choice();
    let chosen = Variant::ALL
        .into_iter()
        .find(|it| Some(it.key()) == early.as_deref());
    chosen.unwrap_or(store.latest_variant())
}
