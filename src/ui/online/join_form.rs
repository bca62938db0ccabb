use stylist::yew::use_style;
use yew::prelude::*;

use super::your_rooms::YourRooms;
use crate::messages::message;
use crate::protocol::{Code, Hello, Refusal, Token};
use crate::store::Setting;
use crate::store::online::{Online, OnlineAction};
use crate::ui::components::controls::{button, field, typed};
use crate::ui::components::{Frame, heading, name_field, use_go, use_query};
use crate::ui::i18n::{t, text};
use crate::ui::page_state::use_page_state;
use crate::ui::platform::{clock, random, secret};
use crate::ui::route::Address;
use crate::ui::store::use_store;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Open,
    Join,
    Watch,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The room code in the URL, which may be invalid.
    pub asked: Option<String>,
}

/// Asks for a name, and opens a room, joins one or watches one.
#[component]
pub fn JoinForm(Props { asked }: &Props) -> Html {
    let (online, store, go) = (use_page_state::<Online>(), use_store(), use_go());
    let style = use_style(include_str!("join_form.css"));
    let invited = asked.as_deref().and_then(Code::read);
    let code = use_state(|| invited.as_ref().map(Code::to_string).unwrap_or_default());
    let not_a_code = || message!("online-not-a-code");
    let mistake = use_state(|| (asked.is_some() && invited.is_none()).then(not_a_code));
    let refusal = online.refusal.map(Refusal::message);
    let problem = mistake.as_ref().or(refusal.as_ref()).map(text);
    // Someone who has been refused a seat watches until there is one.
    let wants_seat = mistake.is_none() && online.refusal.is_some_and(Refusal::may_watch_instead);

    let (name, deck) = (store.settings.names[0].clone(), use_query().deck);
    let enter = {
        let (online, mistake, name, here) = (
            online.clone(),
            mistake.setter(),
            name.clone(),
            invited.clone(),
        );
        Callback::from(move |(code, entry): (Option<Code>, Entry)| {
            let (Some(code), Some(token)) = (&code, secret().map(Token::from_random)) else {
                return mistake.set(Some(match code {
                    None => not_a_code(),
                    Some(_) => message!("online-no-secret"),
                }));
            };
            let hello = match (entry, name.clone()) {
                (Entry::Open, name) => Hello::Open { token, name },
                (Entry::Join, name) => Hello::Join { token, name },
                (Entry::Watch, name) => Hello::Watch {
                    token,
                    name,
                    wants_seat,
                },
            };
            online.dispatch(OnlineAction::Join(code.clone(), hello, clock::now()));
            if here.as_ref() != Some(code) {
                // The lobby gives the room this deck.
                let mut address = Address::from(code);
                address.query.deck = deck.clone().filter(|_| entry == Entry::Open);
                go.emit(address);
            }
        })
    };
    let open = enter.reform(|()| (Some(Code::from_random(random())), Entry::Open));
    let (typed_code, on_open) = (code.clone(), open.clone());
    let enter_typed_room = enter.reform(move |entry| (Code::read(&typed_code), entry));
    let join = enter_typed_room.reform(|()| Entry::Join);
    let join_buttons = join_buttons(enter_typed_room.reform(|_| Entry::Watch), wants_seat);
    let on_join = join.reform(|event: SubmitEvent| event.prevent_default());
    // Enter in the name field joins a room if a code has been typed, and otherwise opens one.
    let has_code = !code.trim().is_empty();
    let on_name =
        (if has_code { join } else { on_open }).reform(|it: SubmitEvent| it.prevent_default());

    let rename = store.on_setting(|name| Setting::Name(0, name));
    let set_code = code.setter();
    let invited = invited.filter(|_| problem.is_none() || wants_seat);
    let title = match &invited {
        Some(code) => t!("online-join-room", code = code.as_str()),
        None => t!("online-title"),
    };
    html! {
        <Frame title={title.clone()}>
            <div class={classes!("sheet", "narrow", "stack", style)}>
                {heading("", &title)}
                if let Some(problem) = problem { <p role="alert" class="problem">{problem}</p> }
                if invited.is_none() { <YourRooms /> }
                <p>{t!("online-introduction")}</p>
                <form class="panel stack" onsubmit={on_name}>
                    {name_field(&t!("online-your-name"), &name, 0, rename)}
                    if invited.is_some() { {join_buttons.clone()} }
                </form>
                if invited.is_none() {
                    <div class="ways">
                        <section class="panel stack">
                            <h2>{t!("online-be-the-host")}</h2>
                            <p>{t!("online-host-gets-link")}</p>
                            {button("button primary", t!("online-open-room"), open.reform(|_| ()))}
                        </section>
                        <form class="panel stack" onsubmit={on_join}>
                            <h2>{t!("online-got-a-code")}</h2>
                            {field(&t!("online-room-code"), html! {
                                <input class="code" value={(*code).clone()} autocomplete="off"
                                    autocapitalize="characters" spellcheck="false"
                                    oninput={typed(Callback::from(move |it| set_code.set(it)))} />
                            })}
                            {join_buttons}
                        </form>
                    </div>
                }
            </div>
        </Frame>
    }
}

/// Join submits the form. Watch stands out once there has turned out to be no seat.
fn join_buttons(on_watch: Callback<MouseEvent>, has_no_seat: bool) -> Html {
    let [join, watch] = match has_no_seat {
        true => ["button", "button primary"],
        false => ["button primary", "button"],
    };
    html! {
        <div class="actions">
            <button type="submit" class={join}>{t!("online-join")}</button>
            {button(watch, t!("online-watch"), on_watch)}
        </div>
    }
}
