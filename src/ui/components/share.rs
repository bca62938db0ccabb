use yew::prelude::*;

use super::controls::{button, field};
use crate::ui::platform::address;
use crate::ui::platform::share::{Sent, share};

pub const LOCAL_LINK: &str = "Only this computer can open a localhost link. To let others in, \
    start the server with --host, and come by its address on your network.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub text: String,
    /// Whether the page already shows [`LOCAL_LINK`] when it applies.
    #[prop_or_default]
    pub has_warned: bool,
    /// How the text is sent.
    #[prop_or(Callback::from(|(text, done)| share(text, done)))]
    pub by: Callback<(String, Callback<Sent>)>,
}

/// A button that sends some text, and shows the outcome.
#[component]
pub fn Share(props: &Props) -> Html {
    let sent = use_state(|| None::<(String, Sent)>);
    let (text, state) = (props.text.clone(), sent.setter());
    let onclick = props.by.reform(move |_| {
        let (subject, state) = (text.clone(), state.clone());
        (
            text.clone(),
            Callback::from(move |sent| state.set(Some((subject.clone(), sent)))),
        )
    });
    let sent = (*sent)
        .clone()
        .filter(|(text, _)| *text == props.text)
        .map(|(_, sent)| sent);
    let is_local = !props.has_warned && props.text.contains("://") && address::is_loopback();
    html! {
        <>
            {button("button", props.label, onclick)}
            <div role="status" class={if sent.is_some() { "quiet" } else { "visually-hidden" }}>
                {match sent {
                    Some(Sent::Copied) => "Copied to the clipboard.".into(),
                    Some(Sent::Refused) => field(
                        "This browser would not copy it, so here it is",
                        html! { <textarea readonly=true rows="4" value={props.text.clone()} /> },
                    ),
                    None => Html::default(),
                }}
            </div>
            if is_local && sent.is_some() {
                <p class="quiet" style="flex-basis:100%">{LOCAL_LINK}</p>
            }
        </>
    }
}
