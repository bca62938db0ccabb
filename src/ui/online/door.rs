use stylist::yew::use_style;
use yew::prelude::*;

use crate::protocol::{Code, Hello, Token};
use crate::store::Setting;
use crate::store::online::{Action, Online};
use crate::ui::components::controls::{button, field, typed};
use crate::ui::components::{Frame, heading, link, name_field, use_go};
use crate::ui::platform::{clock, random, secret};
use crate::ui::route::Address;
use crate::ui::sheet;
use crate::ui::store::{use_game, use_store};

const NOT_A_CODE: &str = "A room’s code is six letters, none of them a vowel.";
const NO_SECRET: &str = "This browser cannot make the secret that holds a seat.";
/// How many of the player's rooms are listed.
const LISTED: usize = 6;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the address gives as the room's code.
    pub asked: Option<String>,
}

/// Asks for a name, and opens a room or joins one.
#[component]
pub fn Door(Props { asked }: &Props) -> Html {
    let (online, store, go) = (use_game::<Online>(), use_store(), use_go());
    let style = use_style(sheet!("online/door.css"));
    let invited = asked.as_deref().and_then(Code::read);
    let code = use_state(|| invited.as_ref().map(Code::to_string).unwrap_or_default());
    let slip = use_state(|| (asked.is_some() && invited.is_none()).then_some(NOT_A_CODE));
    let problem = slip.or(online.turned_away.map(|it| it.message()));

    let name = store.settings.names[0].clone();
    let knock = {
        let (online, slip, name, here) =
            (online.clone(), slip.setter(), name.clone(), invited.clone());
        Callback::from(move |(code, is_new): (Option<Code>, bool)| {
            let (Some(code), Some(token)) = (&code, secret().map(Token::from_random)) else {
                return slip.set(Some(if code.is_none() {
                    NOT_A_CODE
                } else {
                    NO_SECRET
                }));
            };
            let hello = match (is_new, name.clone()) {
                (true, name) => Hello::Open { token, name },
                (false, name) => Hello::Join { token, name },
            };
            online.dispatch(Action::Knock(code.clone(), hello, clock::now()));
            if here.as_ref() != Some(code) {
                go.emit(Address::from(code));
            }
        })
    };
    let open = knock.reform(|()| (Some(Code::from_random(random())), true));
    let (typed_code, on_open) = (code.clone(), open.clone());
    let join = knock.reform(move |()| (Code::read(&typed_code), false));
    let on_join = join.reform(|event: SubmitEvent| event.prevent_default());
    // Enter after the name does whatever the player has come for.
    let has_code = !code.trim().is_empty();
    let on_name =
        (if has_code { join } else { on_open }).reform(|it: SubmitEvent| it.prevent_default());

    let rename = store.on_setting(|name| Setting::Name(0, name));
    let set_code = code.setter();
    let tickets: Vec<_> = online.tickets.confirmed().take(LISTED).collect();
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
                if !tickets.is_empty() {
                    <h2>{"Your rooms"}</h2>
                    <div class="actions">
                        for (code, ticket) in tickets {
                            {link(code, "button", format!("{code}, {}", clock::date_of(ticket.at)))}
                        }
                    </div>
                }
            </div>
        </Frame>
    }
}
