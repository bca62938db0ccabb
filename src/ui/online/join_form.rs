use stylist::yew::use_style;
use yew::prelude::*;

use crate::protocol::{Code, Hello, Token};
use crate::store::Setting;
use crate::store::online::{Online, OnlineAction};
use crate::ui::components::controls::{button, field, typed};
use crate::ui::components::{Frame, heading, link, name_field, use_go};
use crate::ui::page_state::use_page_state;
use crate::ui::platform::{clock, random, secret};
use crate::ui::route::Address;
use crate::ui::store::use_store;

const NOT_A_CODE: &str = "A room’s code is six letters, none of them a vowel.";
const NO_SECRET: &str = "This browser cannot make the secret that holds a seat.";
/// How many of the player's rooms are listed.
const LISTED: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The room code in the URL, which may be invalid.
    pub asked: Option<String>,
}

/// Asks for a name, and opens a room or joins one.
#[component]
pub fn JoinForm(Props { asked }: &Props) -> Html {
    let (online, store, go) = (use_page_state::<Online>(), use_store(), use_go());
    let style = use_style(include_str!("join_form.css"));
    let invited = asked.as_deref().and_then(Code::read);
    let code = use_state(|| invited.as_ref().map(Code::to_string).unwrap_or_default());
    let mistake = use_state(|| (asked.is_some() && invited.is_none()).then_some(NOT_A_CODE));
    let problem = mistake.or(online.refusal.map(|it| it.message()));

    let name = store.settings.names[0].clone();
    let enter = {
        let (online, mistake, name, here) = (
            online.clone(),
            mistake.setter(),
            name.clone(),
            invited.clone(),
        );
        Callback::from(move |(code, is_new): (Option<Code>, bool)| {
            let (Some(code), Some(token)) = (&code, secret().map(Token::from_random)) else {
                return mistake.set(Some(if code.is_none() {
                    NOT_A_CODE
                } else {
                    NO_SECRET
                }));
            };
            let hello = match (is_new, name.clone()) {
                (true, name) => Hello::Open { token, name },
                (false, name) => Hello::Join { token, name },
            };
            online.dispatch(OnlineAction::Join(code.clone(), hello, clock::now()));
            if here.as_ref() != Some(code) {
                go.emit(Address::from(code));
            }
        })
    };
    let open = enter.reform(|()| (Some(Code::from_random(random())), true));
    let (typed_code, on_open) = (code.clone(), open.clone());
    let join = enter.reform(move |()| (Code::read(&typed_code), false));
    let on_join = join.reform(|event: SubmitEvent| event.prevent_default());
    // Enter in the name field joins a room if a code has been typed, and otherwise opens one.
    let has_code = !code.trim().is_empty();
    let on_name =
        (if has_code { join } else { on_open }).reform(|it: SubmitEvent| it.prevent_default());

    let rename = store.on_setting(|name| Setting::Name(0, name));
    let set_code = code.setter();
    let seats: Vec<_> = store.seats.held().take(LISTED).collect();
    let invited = invited.filter(|_| problem.is_none());
    let title = invited
        .as_ref()
        .map_or("Play online".to_owned(), |it| format!("Join room {it}"));
    html! {
        <Frame title={title.clone()}>
            <div class={classes!("sheet", "narrow", "stack", style)}>
                {heading("", &title)}
                <p>{"Two to four players, each on their own device. No account is needed."}</p>
                if let Some(problem) = problem { <p role="alert" class="problem">{problem}</p> }
                <form class="panel stack" onsubmit={on_name}>
                    {name_field("Your name", &name, 0, rename)}
                    if invited.is_some() {
                        <button type="submit" class="button primary">{"Join"}</button>
                    }
                </form>
                if invited.is_none() {
                    <div class="ways">
                        <section class="panel stack">
                            <h2>{"Be the host"}</h2>
                            <p>{"You get a link and a code to give to the others."}</p>
                            {button("button primary", "Open a room", open.reform(|_| ()))}
                        </section>
                        <form class="panel stack" onsubmit={on_join}>
                            <h2>{"Got a code?"}</h2>
                            {field("Room code", html! {
                                <input class="code" value={(*code).clone()} autocomplete="off"
                                    autocapitalize="characters" spellcheck="false"
                                    oninput={typed(Callback::from(move |it| set_code.set(it)))} />
                            })}
                            <button type="submit" class="button primary">{"Join"}</button>
                        </form>
                    </div>
                }
                if !seats.is_empty() {
                    <h2>{"Your rooms"}</h2>
                    <div class="actions">
                        for (code, seat) in seats {
                            {link(code, "button", format!("{code}, {}", clock::date_of(seat.at)))}
                        }
                    </div>
                }
            </div>
        </Frame>
    }
}
