use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::RoomHandle;
use super::invitation::Invitation;
use super::leave_room::LeaveRoom;
use super::news::ConnectionNews;
use super::options::Options;
use super::players::{Players, series};
use super::reactions::Reactions;
use super::turn_alert::NotifyChoice;
use super::watchers::{Watchers, WatchingChoice, seat_choice};
use crate::deck::Deck;
use crate::messages::message;
use crate::protocol::Action;
use crate::rules::sleuth::{Level, Occupant};
use crate::ui::components::{Frame, heading, rival_face, use_query};
use crate::ui::i18n::{t, text};
use crate::ui::rivals::Rival;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub room: RoomHandle,
    pub deck: Rc<Deck>,
}

/// A room before the deal.
#[component]
pub fn Lobby(Props { room, deck }: &Props) -> Html {
    let style = use_style(include_str!("lobby.css"));
    let (state, title) = (&room.state, room.title());
    // `DeckChoice` takes the deck out of the address once it has sent it.
    let is_deck_coming = use_query().deck.is_some();
    let has_person = state
        .players
        .iter()
        .any(|it| it.occupant == Occupant::Person);
    let table = match has_person {
        true => state.variant.check_table(deck, state.players.len()),
        false => Err(message!("online-needs-a-person")),
    };
    let deal = match table {
        Err(obstacle) if !room.is_host() => {
            html! { <p>{t!("online-cannot-deal", obstacle)}</p> }
        }
        Ok(()) if !room.is_host() => {
            let players = state.players.iter().map(|it| (it.id, &it.name));
            let mut people = players.chain(state.watchers.iter().map(|it| (it.id, &it.name)));
            let name = people.find(|it| it.0 == state.host).map_or("", |it| it.1);
            html! { <p>{t!("online-host-deals", name)}</p> }
        }
        Ok(()) if is_deck_coming => html! { <p>{t!("online-deck-coming")}</p> },
        Ok(()) => room.button("button primary deal", t!("online-deal"), Action::Deal),
        Err(obstacle) => html! {
            <>
                <button type="button" class="button primary deal" disabled=true>
                    {t!("online-deal")}
                </button>
                <p class="quiet">{text(&obstacle)}</p>
            </>
        },
    };
    let add = |level| {
        let label = html! { <>{rival_face(Rival(level))}{Rival(level).level_name()}</> };
        room.button("button", label, Action::AddComputer(level))
    };
    let sharing = room.is_watching().then_some("sharing");
    html! {
        <Frame title={title.clone()}>
            <div class={classes!("sheet", "stack", sharing, style)}>
                {heading("", &title)}
                <ConnectionNews connection={room.connection} />
                <div class="columns">
                    <div class="stack">
                        <section class="panel stack">
                            <h2>{t!("online-at-the-table")}</h2>
                            if state.players.is_empty() { <p>{t!("online-nobody-seated")}</p> }
                            <Players room={room.clone()} />
                            if let Some(series) = series(room) { <p class="quiet">{series}</p> }
                            {seat_choice(room)}
                        </section>
                        <Invitation code={room.code.clone()} />
                        if room.is_host() && !state.is_full() {
                            <section class="panel stack">
                                <h2>{t!("online-seat-a-computer")}</h2>
                                <div class="computers">{for Level::ALL.map(add)}</div>
                            </section>
                        }
                    </div>
                    <div class="stack">
                        <section class="panel stack">
                            <h2>{t!("online-the-game")}</h2>
                            <Options room={room.clone()} {deck} />
                        </section>
                        <div class="dealer">{deal}</div>
                        if room.is_watching() {
                            if state.watcher().is_some_and(|it| it.wants_seat) { <NotifyChoice /> }
                            <WatchingChoice room={room.clone()} />
                            <LeaveRoom room={room.clone()} />
                        } else {
                            <section class="panel stack">
                                <h2>{t!("online-room")}</h2>
                                <div><NotifyChoice /><WatchingChoice room={room.clone()} /></div>
                                if room.is_host() || state.allows_watching {
                                    {room.button("button", t!("online-give-up-seat"),
                                        Action::Unseat(state.you))}
                                }
                                <Reactions room={room.clone()} />
                                <LeaveRoom room={room.clone()} />
                            </section>
                        }
                        // Watchers come last, or a whole class would push the rest out of view.
                        if !state.watchers.is_empty() {
                            <section class="panel stack"><Watchers room={room.clone()} /></section>
                        }
                    </div>
                </div>
            </div>
        </Frame>
    }
}
