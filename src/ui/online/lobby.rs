use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::RoomHandle;
use super::invitation::Invitation;
use super::news::ConnectionNews;
use super::options::Options;
use super::players::{Players, name_of};
use super::reactions::Reactions;
use crate::deck::Deck;
use crate::protocol::Action;
use crate::rules::sleuth::Level;
use crate::ui::components::{Frame, heading, rival_face};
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
    let (state, title) = (&room.state, format!("Room {}", room.code));
    let deal = match state.variant.check_table(deck, state.players.len()) {
        Err(obstacle) if !room.is_host() => {
            html! { <p>{"Nothing can be dealt yet. "}{obstacle}</p> }
        }
        Ok(()) if !room.is_host() => {
            let host = state.players.iter().find(|it| it.id == state.host);
            html! { <p>{host.map(name_of)}{" deals when everyone is here."}</p> }
        }
        Ok(()) => room.button("button primary deal", "Deal", Action::Deal),
        Err(obstacle) => html! {
            <>
                <button type="button" class="button primary deal" disabled=true>{"Deal"}</button>
                <p class="quiet">{obstacle}</p>
            </>
        },
    };
    let add = |level| {
        let label = html! { <>{rival_face(Rival(level))}{Rival(level).level_name()}</> };
        room.button("button", label, Action::AddComputer(level))
    };
    html! {
        <Frame title={title.clone()}>
            <div class={classes!("sheet", "stack", style)}>
                {heading("", &title)}
                <ConnectionNews connection={room.connection} />
                <div class="columns">
                    <div class="stack">
                        <Invitation code={room.code.clone()} />
                        <section class="panel stack">
                            <h2>{"At the table"}</h2>
                            <Players room={room.clone()} />
                            if room.is_host() && !state.is_full() {
                                <h3>{"Seat a computer"}</h3>
                                <div class="computers">{for Level::ALL.map(add)}</div>
                            }
                        </section>
                    </div>
                    <div class="stack">
                        <section class="panel stack">
                            <h2>{"The game"}</h2>
                            <Options room={room.clone()} {deck} />
                        </section>
                        <div class="dealer">{deal}</div>
                        <section class="panel stack">
                            <h2>{"Say something"}</h2>
                            <Reactions room={room.clone()} />
                        </section>
                    </div>
                </div>
            </div>
        </Frame>
    }
}
